// corpus format: 1
// passes: builtin.module(affine-fold-memref-alias-ops)
// status: known
// pass: affine-fold-memref-alias-ops
// kind: compiler-crash
// signature: compiler-crash/affine-fold-memref-alias-ops/AffineStoreOpOfSubViewOpFolder::matchAndRewrite
// variant of: subview-dropped-dims-with-step
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<2x2xi32>
    %subview = memref.subview %buffer[0, %c0] [1, 1] [2, 1] : memref<2x2xi32> to memref<1xi32, strided<[4], offset: ?>>
    %element = affine.load %subview[0] : memref<1xi32, strided<[4], offset: ?>>
    affine.store %element, %subview[0] : memref<1xi32, strided<[4], offset: ?>>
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
