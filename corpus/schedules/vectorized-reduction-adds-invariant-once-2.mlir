// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// expected: 2
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.vectorize+linalg.generic
// variant of: vectorized-reduction-adds-invariant-once
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d4, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<2x2x2x2xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x1x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%cst_0 : tensor<2x1x2xi32>) outs(%cst : tensor<2x2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %sum = arith.addi %out, %c1_i32 : i32
      linalg.yield %sum : i32
    } -> tensor<2x2x2x2xi32>
    %element = tensor.extract %generic[%c0, %c0, %c0, %c0] : tensor<2x2x2x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 : !transform.any_op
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
