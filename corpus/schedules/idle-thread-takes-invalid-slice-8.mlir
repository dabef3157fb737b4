// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_forall+linalg.pooling_nchw_sum
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1x1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    %pooling_nchw_sum = linalg.pooling_nchw_sum {dilations = dense<2> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cst, %cst_0 : tensor<1x1x1x1xi32>, tensor<1x1xi32>) outs(%filled : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nchw_sum"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
