// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm{vector-contract-lowering=outerproduct})
// expected: ( ( 1 1 ) ( 0 0 ) )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( ( 1 0 ) ( 1 0 ) )
// signature: miscompile/convert-to-llvm/ContractionOpLowering+masked+vector.contract
// wrong on: 21 22
// why: UnrolledOuterProductGenerator::matmat always transposes the mask to (k, m, n), also when the result is (n, m) and the outer products need (k, n, m).
// on main: open
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : vector<2x2xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2x1xf32>
    %cst_1 = arith.constant dense<1.000000e+00> : vector<1x2xf32>
    %cst_2 = arith.constant dense<[[[true], [false]], [[true], [false]]]> : vector<2x2x1xi1>
    %mask = vector.mask %cst_2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_0, %cst_1, %cst : vector<2x1xf32>, vector<1x2xf32> into vector<2x2xf32> } : vector<2x2x1xi1> -> vector<2x2xf32>
    vector.print %mask : vector<2x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-contract-lowering=outerproduct})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
