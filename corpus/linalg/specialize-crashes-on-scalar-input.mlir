// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 0
// status: known
// pass: linalg-specialize-generic-ops
// kind: compiler-crash
// signature: compiler-crash/linalg-specialize-generic-ops/DecomposeProjectedPermutation::matchAndRewrite
// wrong on: 20 21 22
// why: DecomposeProjectedPermutation takes every input of a generic for a ranked tensor.
// report: https://github.com/llvm/llvm-project/issues/122094 https://github.com/llvm/llvm-project/pull/208466
// on main: fixed https://github.com/llvm/llvm-project/pull/208466
// found by: fuzzing
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel"]} ins(%c0_i32, %cst : i32, tensor<1xi32>) outs(%cst : tensor<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1xi32>
    %element = tensor.extract %generic[%c0] : tensor<1xi32>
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
