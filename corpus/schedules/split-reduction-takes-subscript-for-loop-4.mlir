// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.split_reduction+arith.maximumf+dynamic+linalg.pooling_ncw_max
// variant of: split-reduction-takes-subscript-for-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<3x3x3xf32>
    %c3 = arith.constant 3 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<3xf32>
    %alloc_tensor = bufferization.alloc_tensor(%c3) : tensor<?x3x9xf32>
    %filled = linalg.fill ins(%cst_0 : f32) outs(%alloc_tensor : tensor<?x3x9xf32>) -> tensor<?x3x9xf32>
    %pooling_ncw_max = linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%filled, %cst_1 : tensor<?x3x9xf32>, tensor<3xf32>) outs(%cst : tensor<3x3x3xf32>) -> tensor<3x3x3xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ncw_max"]} in %arg0 : (!transform.any_op) -> !transform.any_op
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
