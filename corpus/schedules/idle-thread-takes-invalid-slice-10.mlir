// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_forall+linalg.pooling_nwc_min_unsigned+min-max+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1() -> tensor<2x?x?xi32> {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %pooling_nwc_min_unsigned = linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cst_0, %cst : tensor<2x2x2xi32>, tensor<1xi32>) outs(%cst_0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %cast = tensor.cast %pooling_nwc_min_unsigned : tensor<2x2x2xi32> to tensor<2x?x?xi32>
    return %cast : tensor<2x?x?xi32>
  }
  func.func @main() {
    %result = call @f1() : () -> tensor<2x?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [3] by num_threads = [0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
