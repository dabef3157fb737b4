// corpus format: 1
// passes: builtin.module(affine-fold-memref-alias-ops)
// expected: 0
// status: known
// pass: affine-fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/affine-fold-memref-alias-ops/AffineLoadOpOfSubViewOpFolder::matchAndRewrite
// variant of: subview-dropped-dims-with-step
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloca() : memref<1x1x1xf32>
    memref.store %cst, %buffer[%c0, %c0, %c0] : memref<1x1x1xf32>
    %subview = memref.subview %buffer[0, %c0, 0] [1, 1, 1] [2, 1, 1] : memref<1x1x1xf32> to memref<1x1xf32, strided<[2, 1], offset: ?>>
    %element = affine.load %subview[0, 0] : memref<1x1xf32, strided<[2, 1], offset: ?>>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
