// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.convert_conv2d_to_img2col/inferred-input-output-operand-has-shape
// wrong on: 22
// why: The batch and the channels of a depthwise convolution are merged into the batch of a batch_matvec, but the filter is not repeated for a batch above 1.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x4x2xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x1x2x2xi32>
    %depthwise_conv_2d_nhwc_hwc = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cst_0, %cst : tensor<2x2x4x2xi32>, tensor<2x2x2xi32>) outs(%cst_1 : tensor<2x1x2x2xi32>) -> tensor<2x1x2x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
