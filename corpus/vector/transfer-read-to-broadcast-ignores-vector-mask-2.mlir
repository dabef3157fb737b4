// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/TransferReadAfterWriteToBroadcast+masked+permuted
// variant of: transfer-read-to-broadcast-ignores-vector-mask
// wrong on: 16 20 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @kernel(%vector: vector<2x2xi32>) {
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %transfer_write = vector.transfer_write %vector, %cst_0[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xi32>, tensor<2x2xi32>
    %mask = vector.mask %cst { vector.transfer_read %transfer_write[%c0, %c0], %c0_i32 {in_bounds = [true, true], permutation_map = #map} : tensor<2x2xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    vector.print %mask : vector<2x2xi32>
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
