// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/wrapping
// variant of: narrowing-keeps-overflow-flags
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<4x4x4xi32>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c4 step %c1 {
      %product = arith.muli %i, %c4 overflow<nsw> : index
      %remsi = arith.remsi %product, %c4 : index
      memref.store %c0_i32, %buffer[%i, %remsi, %remsi] : memref<4x4x4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
