// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 0
// status: known
// pass: linalg-specialize-generic-ops
// kind: compiler-crash
// signature: compiler-crash/linalg-specialize-generic-ops/DecomposeProjectedPermutation
// wrong on: 20 21 22
// why: Likely DecomposeProjectedPermutation assumes that every operand of a generic is a tensor and that it has one output.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %generic:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst, %c0_i32 : tensor<1x1xi32>, i32) outs(%cst, %cst : tensor<1x1xi32>, tensor<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %c0_i32, %c0_i32 : i32, i32
    } -> (tensor<1x1xi32>, tensor<1x1xi32>)
    %element = tensor.extract %generic#0[%c0, %c0] : tensor<1x1xi32>
    vector.print %element : i32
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
