// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-arith.xori+dynamic
// variant of: xori-folds-to-dynamic-constant
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f4(%tensor: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %xori = arith.xori %tensor, %tensor : tensor<?x?xi32>
    return %xori : tensor<?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.cast_away_vector_leading_one_dim
      } : !transform.any_op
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
