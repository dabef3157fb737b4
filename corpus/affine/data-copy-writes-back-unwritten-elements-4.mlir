// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 0
// status: known
// pass: affine-data-copy-generate
// kind: uninitialized-read
// signature: miscompile/affine-data-copy-generate/affine.for
// variant of: data-copy-writes-back-unwritten-elements
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<3x3xf32>
    linalg.fill ins(%cst : f32) outs(%buffer : memref<3x3xf32>)
    affine.for %i = -1 to 0 {
      affine.store %cst, %buffer[0, 0] : memref<3x3xf32>
      affine.store %cst, %buffer[0, 2] : memref<3x3xf32>
    }
    %element = memref.load %buffer[%c0, %c1] : memref<3x3xf32>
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
