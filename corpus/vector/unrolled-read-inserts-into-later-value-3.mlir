// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{full-unroll=true target-rank=0 lower-tensors=true}))
// status: known
// pass: convert-vector-to-scf
// kind: compiler-crash
// signature: compiler-crash/convert-vector-to-scf/lowering_n_d_unrolled::UnrollTransferReadConversion::matchAndRewrite
// variant of: unrolled-read-drops-padding
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index) -> vector<2x2xi32> {
    %cst = arith.constant dense<0> : vector<2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %cst_1 = arith.constant dense<0> : vector<2xi32>
    %transfer_write = vector.transfer_write %cst, %cst_0[%n, %n] {in_bounds = [true, true]} : vector<2x1xi32>, tensor<2x2xi32>
    %transfer_read = vector.transfer_read %transfer_write[%n, %n], %x {in_bounds = [false, true]} : tensor<2x2xi32>, vector<2x2xi32>
    %insert = vector.insert %cst_1, %transfer_read [0] : vector<2xi32> into vector<2x2xi32>
    return %insert : vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{full-unroll=true target-rank=0 lower-tensors=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
