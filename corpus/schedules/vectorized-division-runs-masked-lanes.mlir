// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize+division+linalg.div
// wrong on: 22
// why: Masked vectorization leaves an integer division unmasked, so it divides by the padding of the lanes that are off.
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x1x1xi32> {
    %cst = arith.constant dense<1> : tensor<1x1x1xi32>
    %div = linalg.div ins(%cst, %cst : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%cst : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    return %div : tensor<1x1x1xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.div"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 3, 4] : !transform.any_op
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
