// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: ( ( 1 ) )
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: ( ( 0 ) )
// signature: miscompile/canonicalize/TransferReadAfterWriteToBroadcast+masked+permuted
// wrong on: 16 17 19 20 22
// why: TransferReadAfterWriteToBroadcast replaces a read with the written vector although an enclosing vector.mask turns lanes off.
// on main: fixed
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %c1_i32 = arith.constant 1 : i32
    %cst_1 = arith.constant dense<0> : vector<1x1xi32>
    %transfer_write = vector.transfer_write %cst_1, %cst_0[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32>
    %mask = vector.mask %cst { vector.transfer_read %transfer_write[%c0, %c0], %c1_i32 {in_bounds = [true, true], permutation_map = #map} : tensor<1x1xi32>, vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
    vector.print %mask : vector<1x1xi32>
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
