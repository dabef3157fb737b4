// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.tile_reduction_using_forall/init-dimensions-doesn
// wrong on: 22
// why: Likely the partial result takes its sizes from the loop bounds, so it is dynamic where an input is, and linalg.reduce refuses to merge it into a static output.
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<?x1xf32>, %tensor_0: tensor<?xf32>, %tensor_1: tensor<1xf32>) {
    %matvec = linalg.matvec ins(%tensor, %tensor_0 : tensor<?x1xf32>, tensor<?xf32>) outs(%tensor_1 : tensor<1xf32>) -> tensor<1xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matvec"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
