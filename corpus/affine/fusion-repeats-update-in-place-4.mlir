// corpus format: 1
// passes: builtin.module(func.func(affine-loop-fusion))
// expected: 2
// status: known
// pass: affine-loop-fusion
// kind: wrong-result
// actual: 3
// signature: miscompile/affine-loop-fusion/pass+loop+loop-results+nest
// variant of: fusion-repeats-update-in-place
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<1xi32>
    %c0 = arith.constant 0 : index
    affine.store %c1_i32, %buffer[0] : memref<1xi32>
    affine.for %i = 0 to 1 {
      %element_0 = affine.load %buffer[0] : memref<1xi32>
      %sum = arith.addi %element_0, %c1_i32 : i32
      affine.store %sum, %buffer[0] : memref<1xi32>
    }
    affine.for %i = 0 to 1 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %c1_i32) -> (i32) {
        %element_0 = affine.load %buffer[0] : memref<1xi32>
        affine.yield %element_0 : i32
      }
    }
    %element = memref.load %buffer[%c0] : memref<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
