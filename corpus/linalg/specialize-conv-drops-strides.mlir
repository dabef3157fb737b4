// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 6
// status: known
// pass: linalg-specialize-generic-ops
// kind: wrong-result
// actual: 4
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+linalg.generic+map-sum
// wrong on: 22
// why: A strided or dilated convolution becomes linalg.conv_2d, which has neither strides nor dilations.
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0 * 2 + d2, d1 + d3 * 2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[0.000000e+00], [1.000000e+00], [2.000000e+00], [3.000000e+00]]> : tensor<4x1xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<2x1xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%cst, %cst_0 : tensor<4x1xf32>, tensor<2x1xf32>) outs(%cst_0 : tensor<2x1xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %product = arith.mulf %in, %in_1 : f32
      %sum = arith.addf %out, %product : f32
      linalg.yield %sum : f32
    } -> tensor<2x1xf32>
    %element = tensor.extract %generic[%c1, %c0] : tensor<2x1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
