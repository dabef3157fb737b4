// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.flatten_elementwise+linalg.broadcast+linalg.generic
// variant of: flatten-ignores-indexing-maps
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f1() -> tensor<2x1x2x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2x2xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x2x2x2xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<2x1x2x2xf32>
    %broadcast = linalg.broadcast ins(%cst : tensor<2x2x2xf32>) outs(%cst_1 : tensor<1x2x2x2xf32>) dimensions = [0]  {target}
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%broadcast : tensor<1x2x2x2xf32>) outs(%cst_2 : tensor<2x1x2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst_0 : f32
    } -> tensor<2x1x2x2xf32>
    return %generic : tensor<2x1x2x2xf32>
  }
  func.func @main() {
    %result = call @f1() : () -> tensor<2x1x2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
