// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.transpose_conv2d/incorrect-number-of-dynamic-sizes-has-expected
// wrong on: 22
// why: transposeConv2D creates the tensor for the transposed filter without sizes for its dynamic dimensions.
// found by: fuzzing
module {
  func.func private @f2(%tensor: tensor<?x?x1x1xi32>, %tensor_0: tensor<1x?x1x1xi32>, %tensor_1: tensor<?x1x1x?xf32>) {
    %conv_2d_nhwc_fhwc = linalg.conv_2d_nhwc_fhwc {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%tensor, %tensor_0 : tensor<?x?x1x1xi32>, tensor<1x?x1x1xi32>) outs(%tensor_1 : tensor<?x1x1x?xf32>) -> tensor<?x1x1x?xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwc_fhwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_conv2d %0 : (!transform.any_op) -> !transform.any_op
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
