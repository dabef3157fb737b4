// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/wrong-type+tensor.pad
// wrong on: 22
// why: Vectorizing a tensor.pad whose dynamic result size folds to a constant replaces it with a value of a more static type, without a cast.
// found by: fuzzing
module {
  func.func private @f0(%n: index, %tensor: tensor<1xindex>) {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor low[0] high[%c0] {
    ^bb0(%n_1: index):
      tensor.yield %n : index
    } {target} : tensor<1xindex> to tensor<?xindex>
    %pad_0 = tensor.pad %pad low[0] high[0] {
    ^bb0(%n_1: index):
      tensor.yield %c0 : index
    } : tensor<?xindex> to tensor<?xindex>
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
