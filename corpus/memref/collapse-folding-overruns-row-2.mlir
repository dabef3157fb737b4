// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: ( 0 0 0 )
// status: known
// pass: fold-memref-alias-ops
// kind: uninitialized-read
// signature: miscompile/fold-memref-alias-ops/LoadOpOfCollapseShapeOpFolder+memref.collapse_shape+vector.load
// contested: 'vector.load' may span rows of a collapsed memref, and what it then does on the source is up to the target
// variant of: collapse-folding-overruns-row
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<4x5xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<4x5xi32>)
    %c3 = arith.constant 3 : index
    %collapse_shape = memref.collapse_shape %buffer [[0, 1]] : memref<4x5xi32> into memref<20xi32>
    %element = vector.load %collapse_shape[%c3] : memref<20xi32>, vector<3xi32>
    vector.print %element : vector<3xi32>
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
