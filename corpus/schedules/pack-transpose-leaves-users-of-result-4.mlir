// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.pack_transpose+linalg.generic+linalg.pack+out-of-bounds
// variant of: pack-transpose-leaves-users-of-result
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<3x3x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0> : tensor<1x3xi32>
    %cst_1 = arith.constant dense<0> : tensor<3x3xi32>
    %cst_2 = arith.constant dense<0> : tensor<3x2x2xi32>
    %cst_3 = arith.constant dense<0> : tensor<3x2x3x2xi32>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %pack = linalg.pack %cst padding_value(%c0_i32 : i32) inner_dims_pos = [1] inner_tiles = [2] into %cst_3 : tensor<3x3x3xi32> -> tensor<3x2x3x2xi32>
    %pack_4 = linalg.pack %cst_1 padding_value(%c0_i32 : i32) inner_dims_pos = [1] inner_tiles = [2] into %cst_2 : tensor<3x3xi32> -> tensor<3x2x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} ins(%pack : tensor<3x2x3x2xi32>) outs(%pack_4 : tensor<3x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<3x2x2xi32>
    %extract_slice = tensor.extract_slice %generic[%c2, %c0, 0] [%c1, 2, 2] [1, 1, 1] : tensor<3x2x2xi32> to tensor<?x2x2xi32>
    %generic_5 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst_1 : tensor<3x3xi32>) outs(%cst_0 : tensor<1x3xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1x3xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:2 = transform.split_handle %0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %2 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3:2 = transform.split_handle %2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %1#1 with_compute_op(%3#0) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
