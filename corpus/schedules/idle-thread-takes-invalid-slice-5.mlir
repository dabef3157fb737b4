// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+linalg.conv_3d_ndhwc_dhwcf+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x2x1x1x2xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<2x5x3x1x1xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x2x2x1x2xf32>
    %filled = linalg.fill ins(%cst : f32) outs(%cst_2 : tensor<2x2x2x1x2xf32>) -> tensor<2x2x2x1x2xf32>
    %conv_3d_ndhwc_dhwcf = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%cst_1, %cst_0 : tensor<2x5x3x1x1xf32>, tensor<2x2x1x1x2xf32>) outs(%filled : tensor<2x2x2x1x2xf32>) -> tensor<2x2x2x1x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d_ndhwc_dhwcf"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2, 4, 3, 1, 3, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
