// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.split_reduction+dynamic+linalg.depthwise_conv_1d_ncw_cw
// variant of: split-reduction-takes-subscript-for-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<?x?x5xi32>) -> tensor<3x1x?xf32> {
    %cst = arith.constant dense<0> : tensor<1x3xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<3x1x3xf32>
    %depthwise_conv_1d_ncw_cw = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%tensor, %cst : tensor<?x?x5xi32>, tensor<1x3xi32>) outs(%cst_0 : tensor<3x1x3xf32>) -> tensor<3x1x3xf32>
    %cast = tensor.cast %depthwise_conv_1d_ncw_cw : tensor<3x1x3xf32> to tensor<3x1x?xf32>
    return %cast : tensor<3x1x?xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3x1x5xi32>
    %cast = tensor.cast %cst : tensor<3x1x5xi32> to tensor<?x?x5xi32>
    %result = call @f0(%cast) : (tensor<?x?x5xi32>) -> tensor<3x1x?xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_1d_ncw_cw"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
