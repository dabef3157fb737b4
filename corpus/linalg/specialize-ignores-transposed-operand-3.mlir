// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// status: known
// pass: linalg-specialize-generic-ops
// kind: invalid-ir
// signature: invalid-ir/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern/inferred-input-output-operand-has-shape
// variant of: specialize-ignores-transposed-operand
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1x2xf32>
    %buffer_0 = memref.alloca() : memref<1x1x1xf32>
    %buffer_1 = memref.alloca() : memref<1x2x1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%buffer, %buffer_0 : memref<1x1x2xf32>, memref<1x1x1xf32>) outs(%buffer_1 : memref<1x2x1xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      %product = arith.mulf %in, %in_2 : f32
      %sum = arith.addf %out, %product : f32
      linalg.yield %sum : f32
    }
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
