// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/inferred-input-output-operand-has-shape
// wrong on: 22
// why: All loops are collapsed into one without checking that each operand takes them whole and in order, which a broadcast or transposed operand does not.
// report: https://github.com/llvm/llvm-project/pull/207005
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func private @f0() {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2xf32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_0 : tensor<2xf32>) outs(%cst : tensor<2x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst_1 : f32
    } -> tensor<2x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
