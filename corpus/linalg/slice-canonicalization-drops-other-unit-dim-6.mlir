// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0 0 0 0 0 0
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldTensorCastProducerOp+dynamic+rank-reducing
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d5, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d6, d0, d4, d2)>
#map2 = affine_map<()[s0] -> (s0 floordiv 2)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d0, d1, d2, d3, d4, d5, d6, d7, d8, d9)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8, d9) -> (d0, d1, d2, d3, d6, d7)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4x2x2x2x1xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x4x2x1x3x4xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<1x4x2x1x1x1x3x4x2x2xf32>
    %result = scf.forall (%i, %j) = (0, 0) to (3, 1) step (2, 1) shared_outs(%carried = %cst_0) -> (tensor<1x4x2x2x2x1xf32>) {
      %empty = tensor.empty(%c1) : tensor<4x1x2x?xf32>
      %extract_slice = tensor.extract_slice %carried[0, 0, 0, 0, %c0, %c0] [1, 4, 2, 2, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<1x4x2x2x2x1xf32> to tensor<1x4x2x2xf32>
      %generic_3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel", "reduction", "parallel", "reduction", "parallel"]} ins(%empty : tensor<4x1x2x?xf32>) outs(%extract_slice : tensor<1x4x2x2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %cst : f32
      } -> tensor<1x4x2x2xf32>
      %index = affine.apply #map2()[%i]
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %generic_3 into %carried[0, 0, 0, 0, %index, %j] [1, 4, 2, 2, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<1x4x2x2xf32> into tensor<1x4x2x2x2x1xf32>
      }
    }
    %pack = linalg.pack %result padding_value(%cst : f32) inner_dims_pos = [0, 3, 4, 5] inner_tiles = [3, 4, 2, 2] into %cst_2 : tensor<1x4x2x2x2x1xf32> -> tensor<1x4x2x1x1x1x3x4x2x2xf32>
    %generic = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "parallel", "parallel", "reduction", "reduction"]} ins(%pack : tensor<1x4x2x1x1x1x3x4x2x2xf32>) outs(%cst_1 : tensor<1x4x2x1x3x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst : f32
    } -> tensor<1x4x2x1x3x4xf32>
    scf.for %i = %c0 to %c2 step %c1 {
      %element = tensor.extract %generic[%c0, %c0, %c0, %c0, %c0, %c0] : tensor<1x4x2x1x3x4xf32>
      vector.print %element : f32
      %element_3 = tensor.extract %generic[%c0, %c0, %c0, %c0, %c0, %c0] : tensor<1x4x2x1x3x4xf32>
      vector.print %element_3 : f32
      %element_4 = tensor.extract %generic[%c0, %c0, %c0, %c0, %c0, %c0] : tensor<1x4x2x1x3x4xf32>
      vector.print %element_4 : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
