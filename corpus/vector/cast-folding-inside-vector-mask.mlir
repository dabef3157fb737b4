// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( ( 1 ) )
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: invalid-ir/canonicalize/FoldTensorCastProducerOp
// wrong on: 16 17 19 20 21 22
// why: FoldTensorCastProducerOp puts a tensor.cast beside the masked op, inside the vector.mask, which may hold only one op.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<1x1xindex>
    %cst_0 = arith.constant dense<false> : vector<1x1xi1>
    %empty = tensor.empty(%c1) : tensor<?x1xindex>
    %mask = vector.mask %cst_0 { vector.transfer_write %cst, %empty[%c1, %c1] : vector<1x1xindex>, tensor<?x1xindex> } : vector<1x1xi1> -> tensor<?x1xindex>
    %transfer_read = vector.transfer_read %mask[%c1, %c1], %c1 {in_bounds = [true, false]} : tensor<?x1xindex>, vector<1x1xindex>
    vector.print %transfer_read : vector<1x1xindex>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
