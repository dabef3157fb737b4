// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+branch+of-index
// variant of: bufferize-branch-to-one-block-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1() {
    %cst = arith.constant dense<0> : tensor<1xindex>
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%cst : tensor<1xindex>), ^bb1(%cst : tensor<1xindex>)
  ^bb1(%tensor: tensor<1xindex>):  // 2 preds: ^bb0, ^bb0
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.get_parent_op %0 : (!transform.any_op) -> !transform.any_op
      %2 = transform.bufferization.one_shot_bufferize %1 {bufferize_function_boundaries = true} : (!transform.any_op) -> !transform.any_op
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
