// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( ( 1 ) )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( ( 2 ) )
// signature: miscompile/canonicalize/CanonicalizeContractAdd
// variant of: contract-add-replaces-operand
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : vector<1x1xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %contract = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst : vector<1x1xf32>, vector<1x1xf32> into vector<1x1xf32>
    %sum = arith.addf %contract, %cst_0 : vector<1x1xf32>
    vector.print %sum : vector<1x1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
