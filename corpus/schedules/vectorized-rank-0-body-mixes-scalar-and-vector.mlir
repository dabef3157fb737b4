// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern/wrong-type+linalg.generic+rank-0
// wrong on: 22
// why: In a linalg.generic without loops, a tensor.extract becomes a vector of rank 0, but a scalar operand of its user is not broadcast to that type, so an elementwise op gets one of each.
// found by: fuzzing
#map = affine_map<() -> ()>
module {
  func.func private @f0() -> tensor<f32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%cst : tensor<f32>) {
    ^bb0(%out: f32):
      %element = tensor.extract %cst[] : tensor<f32>
      %sum = arith.addf %element, %cst_0 : f32
      linalg.yield %sum : f32
    } -> tensor<f32>
    return %generic : tensor<f32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_nd_extract} : (!transform.any_op) -> !transform.any_op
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
