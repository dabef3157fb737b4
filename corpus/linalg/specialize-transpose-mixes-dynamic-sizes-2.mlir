// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 0
// status: known
// pass: linalg-specialize-generic-ops
// kind: invalid-ir
// signature: invalid-ir/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern/input-dim-should-match-init-dim-input-init
// variant of: specialize-transpose-mixes-dynamic-sizes
// wrong on: 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cast = tensor.cast %cst : tensor<1x1xf32> to tensor<1x?xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cast : tensor<1x?xf32>) outs(%cst_0 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1xf32>
    %element = tensor.extract %generic[%c0, %c0, %c0] : tensor<1x1x1xf32>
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
