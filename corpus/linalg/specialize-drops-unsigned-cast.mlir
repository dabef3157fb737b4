// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 1554120121
// status: known
// pass: linalg-specialize-generic-ops
// kind: wrong-result
// actual: -105120327
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+dynamic+linalg.generic
// wrong on: 19 20 21 22
// why: A contraction that zero-extends an operand becomes a matmul, which sign-extends it.
// report: https://github.com/llvm/llvm-project/issues/174517
// on main: fixed https://github.com/llvm/llvm-project/pull/174757
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<[[32766, -4152], [25318, 3]]> : tensor<2x2xi16>
    %alloc_tensor = bufferization.alloc_tensor(%c2) : tensor<?x2xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<?x2xi32>) -> tensor<?x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst, %cst : tensor<2x2xi16>, tensor<2x2xi16>) outs(%filled : tensor<?x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %extsi = arith.extsi %in : i16 to i32
      %extui = arith.extui %in_0 : i16 to i32
      %product = arith.muli %extsi, %extui : i32
      %sum = arith.addi %out, %product : i32
      linalg.yield %sum : i32
    } -> tensor<?x2xi32>
    %element = tensor.extract %generic[%c1, %c1] : tensor<?x2xi32>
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
