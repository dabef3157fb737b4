// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm{vector-contract-lowering=outerproduct})
// status: known
// pass: convert-vector-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/ContractionOpLowering/wrong-type+masked+vector.contract+vector.insert
// variant of: masked-contract-to-outerproduct-misshapes-mask
// wrong on: 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d3, d1, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d0, d1)>
module {
  func.func private @f0() -> vector<1x2x2xi32> {
    %cst = arith.constant dense<false> : vector<2x2x1x1xi1>
    %cst_0 = arith.constant dense<0> : vector<1x2x2xi32>
    %cst_1 = arith.constant dense<1> : vector<1x1x2xi32>
    %cst_2 = arith.constant dense<1> : vector<1x2x2xi32>
    %mask = vector.mask %cst { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_2, %cst_1, %cst_0 : vector<1x2x2xi32>, vector<1x1x2xi32> into vector<1x2x2xi32> } : vector<2x2x1x1xi1> -> vector<1x2x2xi32>
    return %mask : vector<1x2x2xi32>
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
