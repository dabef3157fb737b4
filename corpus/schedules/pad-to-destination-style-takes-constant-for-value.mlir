// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style/fillStructuredOpRegion
// wrong on: 22
// why: rewriteInDestinationPassingStyle casts the reified size of each dynamic dimension of a tensor.pad to a Value, although it is an attribute when it folds to a constant.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %cst low[%c0] high[%c0] {
    ^bb0(%n: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1xi32> to tensor<?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
