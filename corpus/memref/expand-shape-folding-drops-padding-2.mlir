// corpus format: 1
// passes: builtin.module(fold-memref-alias-ops)
// expected: ( 0 1 )
// status: known
// pass: fold-memref-alias-ops
// kind: wrong-result
// actual: ( 0 0 )
// signature: miscompile/fold-memref-alias-ops/LoadOpOfExpandShapeOpFolder+memref.expand_shape+vector.transfer_read
// variant of: expand-shape-folding-drops-padding
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<true> : vector<2xi1>
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<2xi32>)
    %expand_shape = memref.expand_shape %buffer [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
    %transfer_read = vector.transfer_read %expand_shape[%c0, %c0], %c1_i32, %cst : memref<2x1xi32>, vector<2xi32>
    vector.print %transfer_read : vector<2xi32>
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
