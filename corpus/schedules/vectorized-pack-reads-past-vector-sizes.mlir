// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/has-different-number-of-elements-at-source-and-result
// intermittent: yes
// wrong on: 22
// why: Likely the vectorizer expects a size for each dimension of the packed result, and reads past a list that has one for each loop.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %pack = linalg.pack %cst inner_dims_pos = [0] inner_tiles = [1] into %cst_0 {target} : tensor<1xi32> -> tensor<1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [8] : !transform.any_op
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
