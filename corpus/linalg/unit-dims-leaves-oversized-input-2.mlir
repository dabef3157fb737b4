// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: undefined-behavior
// signature: miscompile/linalg-fold-unit-extent-dims/DropUnitDims+dynamic+linalg.generic+map-sum
// variant of: unit-dims-leaves-oversized-input
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d5, d2 + d6 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d2, d0, d4, d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x3x5x2xf32>
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<5x1x1x2x1xf32>
    %empty = tensor.empty(%c5, %c5) : tensor<1x3x?x?xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%empty, %cst : tensor<1x3x?x?xf32>, tensor<2x3x5x2xf32>) outs(%cst_1 : tensor<5x1x1x2x1xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      linalg.yield %cst_0 : f32
    } -> tensor<5x1x1x2x1xf32>
    %element = tensor.extract %generic[%c0, %c0, %c0, %c0, %c0] : tensor<5x1x1x2x1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
