// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// status: known
// pass: fold-memref-alias-ops
// kind: out-of-bounds
// signature: miscompile/fold-memref-alias-ops/StoreOpOfCollapseShapeOpFolder+affine.delinearize_index+memref.collapse_shape+vector.store
// contested: 'vector.store' may span rows of a collapsed memref, and what it then does on the source is up to the target
// wrong on: 19 20 21 22
// why: A vector store is moved to the source of a collapse_shape, where it runs past the end of a row.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %buffer = memref.alloca() : memref<2x4x4xi32>
    %collapse_shape = memref.collapse_shape %buffer [[0], [1, 2]] : memref<2x4x4xi32> into memref<2x16xi32>
    %collapse_shape_0 = memref.collapse_shape %collapse_shape [[0, 1]] : memref<2x16xi32> into memref<32xi32>
    %cst = arith.constant dense<0> : vector<4xi32>
    vector.store %cst, %collapse_shape_0[%c1] : memref<32xi32>, vector<4xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
