// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/expected-type-of-operand-to-match-type-of-corresponding-result
// variant of: vectorized-pad-changes-result-type
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %tensor: tensor<1xindex>) {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor low[0] high[%c0] {
    ^bb0(%n_0: index):
      tensor.yield %n : index
    } {target} : tensor<1xindex> to tensor<?xindex>
    %filled = linalg.fill ins(%c0 : index) outs(%pad : tensor<?xindex>) -> tensor<?xindex>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [7] : !transform.any_op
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
