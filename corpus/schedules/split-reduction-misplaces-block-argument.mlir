// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.split_reduction/expected-type-of-bb-argument-to-match-element-or-self
// wrong on: 22
// why: Likely splitReductionByScaling inserts the block argument of its shape-only input at the position of the reduction loop, not after the other inputs.
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @f0(%x: f32, %tensor: tensor<f32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<4xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%cst : tensor<4xf32>) outs(%tensor : tensor<f32>) attrs =  {target} {
    ^bb0(%in: f32, %out: f32):
      %sum = arith.addf %out, %x : f32
      linalg.yield %sum : f32
    } -> tensor<f32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 4 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
