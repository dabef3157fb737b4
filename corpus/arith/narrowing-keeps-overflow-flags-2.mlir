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
  func.func private @f1(%n: index, %buffer: memref<?x1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %product = arith.muli %n, %c2 overflow<nsw> : index
    %c-5 = arith.constant -5 : index
    %sum = arith.addi %product, %c-5 : index
    %c0 = arith.constant 0 : index
    memref.store %c0_i32, %buffer[%sum, %c0] : memref<?x1xi32>
    return
  }
  func.func @main() {
    %c4 = arith.constant 4 : index
    %buffer = memref.alloc(%c4) : memref<?x1xi32>
    call @f1(%c4, %buffer) : (index, memref<?x1xi32>) -> ()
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
