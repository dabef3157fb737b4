// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-factor=3}))
// expected: 0
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/pass+affine.for+loop-results+memref.collapse_shape
// variant of: unroll-keeps-yielded-argument
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<4x4xi32>
    %result:2 = affine.for %i = 0 to 4 iter_args(%carried = %c1_i32, %carried_0 = %c1_i32) -> (i32, i32) {
      %collapse_shape = memref.collapse_shape %buffer [[0, 1]] : memref<4x4xi32> into memref<16xi32>
      affine.store %carried, %collapse_shape[5] : memref<16xi32>
      affine.yield %c0_i32, %carried_0 : i32, i32
    }
    %element = memref.load %buffer[%c1, %c1] : memref<4x4xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
