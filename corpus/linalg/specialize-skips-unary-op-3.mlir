// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 0
// status: known
// pass: linalg-specialize-generic-ops
// kind: wrong-result
// actual: 2
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+dynamic+linalg.generic+math
// variant of: specialize-skips-unary-op
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cast = tensor.cast %cst : tensor<1x1x1xf32> to tensor<?x1x?xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%cst, %cast : tensor<1x1x1xf32>, tensor<?x1x?xf32>) outs(%cast : tensor<?x1x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %product = arith.mulf %in, %in_0 : f32
      %negf = arith.negf %product : f32
      %sum = arith.addf %out, %negf : f32
      linalg.yield %sum : f32
    } -> tensor<?x1x?xf32>
    %element = tensor.extract %generic[%c0, %c0, %c0] : tensor<?x1x?xf32>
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
