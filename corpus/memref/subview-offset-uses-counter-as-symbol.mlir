// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/ExtractStridedMetadataOpSubviewFolder/no-affine-dimension-or-symbol
// wrong on: 21 22
// why: resolveSubviewStridedMetadata makes every operand of the offset's affine.apply a symbol, which the counter of an affine loop may not be.
// on main: open
// found by: fuzzing
module {
  func.func @f0(%x: i32, %buffer: memref<2x2xi32>, %n: index) {
    affine.parallel (%i) = (0) to (0) {
      %subview = memref.subview %buffer[%i, 0] [1, 2] [1, 1] : memref<2x2xi32> to memref<1x2xi32, strided<[2, 1], offset: ?>>
      %subview_0 = memref.subview %subview[%n, %n] [1, 1] [1, 1] : memref<1x2xi32, strided<[2, 1], offset: ?>> to memref<1x1xi32, strided<[2, 1], offset: ?>>
      affine.store %x, %subview_0[0, 0] : memref<1x1xi32, strided<[2, 1], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
