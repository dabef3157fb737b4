// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))
// expected: 0
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-super-vectorize/pass+affine.for+alias+nest
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3x2xi32>
    %expand_shape = memref.expand_shape %buffer [[0], [1, 2]] output_shape [3, 1, 2] : memref<3x2xi32> into memref<3x1x2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%expand_shape : memref<3x1x2xi32>)
    affine.for %i = 0 to 1 {
      affine.for %j = -1 to 0 {
        affine.store %c1_i32, %buffer[%i, %j + 1] : memref<3x2xi32>
      }
    }
    %element = memref.load %buffer[%c1, %c1] : memref<3x2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
