// corpus format: 1
// passes: builtin.module(affine-fold-memref-alias-ops)
// status: known
// pass: affine-fold-memref-alias-ops
// kind: invalid-ir
// signature: invalid-ir/affine-fold-memref-alias-ops/AffineLoadOpOfCollapseShapeOpFolder/no-affine-dimension-or-symbol
// variant of: affine-fold-view-with-non-affine-offset
// wrong on: 22
// found by: fuzzing
func.func @show(%grid: memref<?x6xi16>, %wanted: i1) {
  %line = memref.collapse_shape %grid [[0, 1]] : memref<?x6xi16> into memref<?xi16>
  scf.if %wanted {
    %cell = affine.load %line[7] : memref<?xi16>
    vector.print %cell : i16
  }
  return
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
