// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.pad/inferred-input-output-operand-has-shape
// wrong on: 22
// why: Each operand dimension is rounded up by itself, to the multiple of the last padded loop in its subscript. An input whose subscript is a sum of loops then stays too small for the padded output.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x2x2x2xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2x4x2xi32>
    %c0 = arith.constant 0 : index
    %extract_slice = tensor.extract_slice %cst_1[0, %c0, 0, 0] [2, 1, 4, 2] [1, 1, 1, 1] : tensor<2x2x4x2xi32> to tensor<2x1x4x2xi32>
    %extract_slice_2 = tensor.extract_slice %cst_0[0, 0, 0, 0, %c0] [2, 1, 2, 2, 1] [1, 1, 1, 1, 1] : tensor<2x1x2x2x2xi32> to tensor<2x1x2x2xi32>
    %depthwise_conv_2d_nhwc_hwc = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%extract_slice, %cst : tensor<2x1x4x2xi32>, tensor<1x2x2xi32>) outs(%extract_slice_2 : tensor<2x1x2x2xi32>) -> tensor<2x1x2x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1, 1] {copy_back_op = "none", padding_dimensions = [0, 1, 3, 4]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
