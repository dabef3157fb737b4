// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})
// expected: ( ( ( 5 9 ) ( 5 9 ) ) ( ( 7 11 ) ( 7 11 ) ) )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( ( ( 3 3 ) ( 11 11 ) ) ( ( 5 5 ) ( 13 13 ) ) )
// signature: miscompile/convert-to-llvm/ContractionOpToMatmulOpLowering+vector.contract+vector.insert
// variant of: contract-to-matmul-assumes-row-major
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<2x2x2xi32>
    %cst_0 = arith.constant dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]> : vector<2x2x2xi32>
    %contract = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst : vector<2x2x2xi32>, vector<2x2x2xi32> into vector<2x2x2xi32>
    vector.print %contract : vector<2x2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
