// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_forall+linalg.generic+map-sum+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1 + d5, d2 + d6, d3 + d7 * 2, d4, d0)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x3x2x1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x2x2x2x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_1 = arith.constant dense<0> : tensor<1x2x1x1xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%cst, %cst_1 : tensor<2x3x2x1x1xi32>, tensor<1x2x1x1xi32>) outs(%cst_0 : tensor<1x2x2x2x1xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %sum = arith.addi %c0_i32, %out : i32
      linalg.yield %sum : i32
    } -> tensor<1x2x2x2x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 4, 1, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
