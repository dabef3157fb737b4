// corpus format: 1
// passes: builtin.module(cse)
// expected: ( ( 0 ) )
// status: known
// pass: cse
// kind: wrong-result
// actual: ( ( 1 ) )
// signature: miscompile/cse/pass+masked+of-index+permuted+vector.insert+vector.transfer_read
// variant of: cse-replaces-masked-op
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %cst_0 = arith.constant dense<0> : vector<1x1x1xindex>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<1> : tensor<1x1xindex>
    %transfer_read = vector.transfer_read %cst_1[%c0, %c0], %c0 {in_bounds = [false, true], permutation_map = #map} : tensor<1x1xindex>, vector<1x1xindex>
    %insert = vector.insert %transfer_read, %cst_0 [0] : vector<1x1xindex> into vector<1x1x1xindex>
    %mask = vector.mask %cst { vector.transfer_read %cst_1[%c0, %c0], %c0 {in_bounds = [false, true], permutation_map = #map} : tensor<1x1xindex>, vector<1x1xindex> } : vector<1x1xi1> -> vector<1x1xindex>
    vector.print %mask : vector<1x1xindex>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
