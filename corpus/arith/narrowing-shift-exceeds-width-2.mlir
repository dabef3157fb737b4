// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/shift
// variant of: narrowing-shift-exceeds-width
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32>, %x: i32) {
    %c17_i32 = arith.constant 17 : i32
    %shrsi = arith.shrsi %x, %c17_i32 : i32
    affine.store %shrsi, %buffer[0] : memref<1xi32>
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xi32>
    call @f1(%buffer, %c0_i32) : (memref<1xi32>, i32) -> ()
    %element = memref.load %buffer[%c0] : memref<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
