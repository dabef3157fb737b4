// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+linalg.conv_1d_nwc_wcf+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x1xi32>
    %conv_1d_nwc_wcf = linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cst, %cst_0 : tensor<2x2x1xi32>, tensor<2x1x1xi32>) outs(%cst_0 : tensor<2x1x1xi32>) -> tensor<2x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_nwc_wcf"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [6, 3, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
