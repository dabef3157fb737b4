// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{full-unroll=true lower-tensors=true}))
// expected: ( ( ( 1 ) ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( ( 0 ) ) )
// signature: miscompile/convert-vector-to-scf{full-unroll,lower-tensors}/lowering_n_d_unrolled::UnrollTransferReadConversion/vector.transfer_read
// variant of: unrolled-read-drops-padding
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x1x1x1x1x1xi32>
    %transfer_read = vector.transfer_read %cst[%c0, %c0, %c1, %c0, %c1, %c1], %c1_i32 : tensor<1x1x1x1x1x1xi32>, vector<1x1xi32>
    %cst_0 = arith.constant dense<0> : vector<1x1x1xi32>
    %insert = vector.insert %transfer_read, %cst_0 [0] : vector<1x1xi32> into vector<1x1x1xi32>
    vector.print %insert : vector<1x1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{full-unroll=true lower-tensors=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
