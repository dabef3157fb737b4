// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_forall+linalg.pooling_nwc_max+min-max
// wrong on: 22
// why: With num_threads, a thread whose tile is empty still slices the operands, with a negative size or beyond their end.
// found by: fuzzing
module {
  func.func @f0() -> tensor<1x1x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %pooling_nwc_max = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cst, %cst_0 : tensor<1x1x1xi32>, tensor<1xi32>) outs(%cst : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    return %pooling_nwc_max : tensor<1x1x1xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_max"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [3] by num_threads = [0, 0, 0, 5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
