// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))
// expected: 0
// status: known
// pass: affine-super-vectorize
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-super-vectorize/pass+affine.for+nest
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<2x2xf32>
    linalg.fill ins(%cst_0 : f32) outs(%buffer : memref<2x2xf32>)
    affine.for %i = 0 to 1 {
      affine.for %j = 0 to 1 {
        affine.store %cst, %buffer[%i, %j] : memref<2x2xf32>
      }
    }
    %element = memref.load %buffer[%c1, %c1] : memref<2x2xf32>
    vector.print %element : f32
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
