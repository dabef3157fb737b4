// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.split_reduction+dynamic+linalg.generic
// wrong on: 22
// why: splitReduction divides the size of each input's reduction dimension by the factor even if it is dynamic. When another input makes the loop static, the marker for a dynamic size becomes a huge negative size.
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %cast = tensor.cast %cst_0 : tensor<2x2x2xi32> to tensor<?x?x?xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst, %cast : tensor<2x2xi32>, tensor<?x?x?xi32>) outs(%cst : tensor<2x2xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %sum = arith.addi %c0_i32, %out : i32
      linalg.yield %sum : i32
    } -> tensor<2x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
