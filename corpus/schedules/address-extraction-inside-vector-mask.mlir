// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.memref.extract_address_computations/LoadStoreLikeOpRewriter/expects-only-one-operation-to-mask
// wrong on: 22
// why: The subview for a masked transfer and the ops that compute its sizes are put inside the vector.mask, which may hold only one op.
// found by: fuzzing
module {
  func.func @f0(%n: index, %buffer: memref<1x1x1xi32>) {
    %cst = arith.constant dense<false> : vector<1xi1>
    %cst_0 = arith.constant dense<0> : vector<1xi32>
    vector.mask %cst { vector.transfer_write %cst_0, %buffer[%n, %n, %n] {in_bounds = [true]} : vector<1xi32>, memref<1x1x1xi32> } : vector<1xi1>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.extract_address_computations
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
