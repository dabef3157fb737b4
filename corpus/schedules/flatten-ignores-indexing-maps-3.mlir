// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/expected-reassociation-map-to-have-size-equal-to-the-expanded
// variant of: flatten-ignores-indexing-maps
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%tensor: tensor<1x1x1x1x1xf32>, %tensor_0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1x1xf32> {
    %broadcast = linalg.broadcast ins(%tensor_0 : tensor<1x1x1x1xf32>) outs(%tensor : tensor<1x1x1x1x1xf32>) dimensions = [2] 
    return %broadcast : tensor<1x1x1x1x1xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
