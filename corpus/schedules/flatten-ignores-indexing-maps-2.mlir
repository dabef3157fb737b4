// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/expected-operand-rank-to-match-the-result-rank-of-indexing_map
// variant of: flatten-ignores-indexing-maps
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%cst : tensor<1x1x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_0 : f32
    } -> tensor<1x1x1xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
