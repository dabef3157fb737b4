// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 1
// status: known
// pass: affine-data-copy-generate
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-data-copy-generate/pass+affine.vector_store+loop
// variant of: data-copy-ignores-vector-access
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<1xf32>
    memref.store %cst_0, %buffer[%c0] : memref<1xf32>
    affine.for %i = 0 to 1 {
      %element_1 = affine.load %buffer[0] : memref<1xf32>
      affine.vector_store %cst, %buffer[0] : memref<1xf32>, vector<1xf32>
    }
    %element = memref.load %buffer[%c0] : memref<1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
