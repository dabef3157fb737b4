// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/InsertSliceOpConstantArgumentFolder+dynamic+map-division+rank-reducing
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d5, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d6, d0, d4, d2)>
#map2 = affine_map<()[s0] -> (s0 floordiv 2)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4x2x2x2x1xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<4x1x2x4xf32>
    %result = scf.forall (%i, %j) = (0, 0) to (3, 1) step (2, 1) shared_outs(%carried = %cst_0) -> (tensor<1x4x2x2x2x1xf32>) {
      %extract_slice = tensor.extract_slice %cst_1[0, 0, %j, %i] [4, 1, 2, %i] [1, 1, 1, 1] : tensor<4x1x2x4xf32> to tensor<4x1x2x?xf32>
      %extract_slice_2 = tensor.extract_slice %carried[0, 0, 0, 0, %c0, %c0] [1, 4, 2, 2, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<1x4x2x2x2x1xf32> to tensor<1x4x2x2xf32>
      %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "parallel", "reduction", "parallel", "reduction", "parallel"]} ins(%extract_slice : tensor<4x1x2x?xf32>) outs(%extract_slice_2 : tensor<1x4x2x2xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %cst : f32
      } -> tensor<1x4x2x2xf32>
      %index = affine.apply #map2()[%i]
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %generic into %carried[0, 0, 0, 0, %index, %j] [1, 4, 2, 2, 1, 1] [1, 1, 1, 1, 1, 1] : tensor<1x4x2x2xf32> into tensor<1x4x2x2x2x1xf32>
      }
    }
    %element = tensor.extract %result[%c0, %c0, %c0, %c0, %c0, %c0] : tensor<1x4x2x2x2x1xf32>
    vector.print %element : f32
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
