// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.split_reduction/inferred-input-output-operand-has-shape
// intermittent: yes
// variant of: split-reduction-takes-subscript-for-loop
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2 * 2 + d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x7x3xi32>
    %cst_0 = arith.constant dense<0> : tensor<3x3xi32>
    %cst_1 = arith.constant dense<0> : tensor<1x3x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "parallel"]} ins(%cst, %cst_0 : tensor<1x7x3xi32>, tensor<3x3xi32>) outs(%cst_1 : tensor<1x3x3xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %sum = arith.addi %c0_i32, %out : i32
      linalg.yield %sum : i32
    } -> tensor<1x3x3xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
