// corpus format: 1
// passes: builtin.module(inline)
// expected: ( ( ( 1 ) ) )
// status: known
// pass: inline
// kind: wrong-result
// actual: ( ( ( 0 ) ) )
// signature: miscompile/canonicalize/TransferReadAfterWriteToBroadcast+masked+permuted
// variant of: transfer-read-to-broadcast-ignores-vector-mask
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1, 0)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : vector<1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %cst_1 = arith.constant dense<false> : vector<1x1xi1>
    %transfer_write = vector.transfer_write %cst, %cst_0[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32>
    %mask = vector.mask %cst_1 { vector.transfer_read %transfer_write[%c0, %c0], %c1_i32 {in_bounds = [false, true, true], permutation_map = #map} : tensor<1x1xi32>, vector<1x1x1xi32> } : vector<1x1xi1> -> vector<1x1x1xi32>
    vector.print %mask : vector<1x1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
