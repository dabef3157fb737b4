// corpus format: 1
// passes: builtin.module(linalg-morph-ops{generic-to-named=true})
// status: known
// pass: linalg-morph-ops
// kind: invalid-ir
// signature: invalid-ir/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern/inferred-input-output-operand-has-shape
// variant of: specialize-ignores-transposed-operand
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func private @f1(%buffer: memref<2x2xi32>, %buffer_0: memref<1x2xi32>, %buffer_1: memref<1x2xi32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%buffer_1, %buffer_0 : memref<1x2xi32>, memref<1x2xi32>) outs(%buffer : memref<2x2xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %product = arith.muli %in, %in_2 : i32
      %sum = arith.addi %out, %product : i32
      linalg.yield %sum : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-morph-ops{generic-to-named=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
