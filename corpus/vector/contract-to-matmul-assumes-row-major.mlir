// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})
// expected: ( ( 0 0 ) ( 1 1 ) )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( ( 0 1 ) ( 0 1 ) )
// signature: miscompile/convert-to-llvm/ContractionOpToMatmulOpLowering+vector.contract
// contested: the result is right if LLVM runs with -matrix-default-layout=row-major, which a maintainer may call the caller's duty
// wrong on: 22
// why: ContractionOpToMatmulOpLowering passes row-major operands to llvm.intr.matrix.multiply, which LLVM reads as column-major by default.
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<1.000000e+00> : vector<1x2xf32>
    %cst_0 = arith.constant dense<[[0.000000e+00], [1.000000e+00]]> : vector<2x1xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2x2xf32>
    %contract = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst_1 : vector<1x2xf32>, vector<2x1xf32> into vector<2x2xf32>
    vector.print %contract : vector<2x2xf32>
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
