// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 1
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 0
// signature: miscompile/one-shot-bufferize/pass+permuted+vector.transfer_read+vector.transfer_write
// variant of: bufferize-transfer-write-of-lower-rank
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main() {
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2x3xi64>
    %c1 = arith.constant 1 : index
    %c1_i64 = arith.constant 1 : i64
    %filled = linalg.fill ins(%c1_i64 : i64) outs(%cst : tensor<2x3xi64>) -> tensor<2x3xi64>
    %filled_0 = linalg.fill ins(%c0_i64 : i64) outs(%filled : tensor<2x3xi64>) -> tensor<2x3xi64>
    %transfer_read = vector.transfer_read %filled_0[%c0, %c0], %c0_i64 {in_bounds = [true, true]} : tensor<2x3xi64>, vector<1x3xi64>
    %bitcast = vector.bitcast %transfer_read : vector<1x3xi64> to vector<1x24xi8>
    %cst_1 = arith.constant dense<0> : vector<3xi64>
    %transfer_write = vector.transfer_write %cst_1, %filled[%c0, %c0] {permutation_map = #map} : vector<3xi64>, tensor<2x3xi64>
    %element = vector.extract %bitcast[0, 0] : i8 from vector<1x24xi8>
    %extsi = arith.extsi %element : i8 to i64
    %insert = tensor.insert %extsi into %transfer_write[%c0, %c0] : tensor<2x3xi64>
    %element_2 = tensor.extract %insert[%c1, %c1] : tensor<2x3xi64>
    vector.print %element_2 : i64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
