// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 8
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+linalg.generic+rank-0
// variant of: vectorized-reduction-adds-invariant-once
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%cst_0 : tensor<2x2x2xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %out: i32):
      %sum = arith.addi %c1_i32, %out : i32
      linalg.yield %sum : i32
    } -> tensor<i32>
    %element = tensor.extract %generic[] : tensor<i32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
