// corpus format: 1
// passes: builtin.module(linalg-morph-ops{generic-to-named=true})
// expected: 1554120121
// status: known
// pass: linalg-morph-ops
// kind: wrong-result
// actual: -105120327
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+generic-to-named+linalg.generic
// variant of: specialize-drops-unsigned-cast
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[32766, -4152], [25318, 3]]> : tensor<2x2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst, %cst : tensor<2x2xi16>, tensor<2x2xi16>) outs(%cst_0 : tensor<2x2xi32>) {
    ^bb0(%in: i16, %in_1: i16, %out: i32):
      %extsi = arith.extsi %in : i16 to i32
      %extui = arith.extui %in_1 : i16 to i32
      %product = arith.muli %extsi, %extui : i32
      %sum = arith.addi %out, %product : i32
      linalg.yield %sum : i32
    } -> tensor<2x2xi32>
    %element = tensor.extract %generic[%c1, %c1] : tensor<2x2xi32>
    vector.print %element : i32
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
