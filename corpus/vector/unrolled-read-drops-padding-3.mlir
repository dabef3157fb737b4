// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{full-unroll=true target-rank=0}))
// expected: ( ( 1 ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( 0 ) )
// signature: miscompile/convert-vector-to-scf/lowering_n_d_unrolled::UnrollTransferReadConversion+full-unroll+masked+vector.transfer_read
// variant of: unrolled-read-drops-padding
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<false> : vector<1xi1>
    %buffer = memref.alloca() : memref<1x1x1xi32>
    %transfer_read = vector.transfer_read %buffer[%c0, %c0, %c0], %c1_i32, %cst {in_bounds = [true]} : memref<1x1x1xi32>, vector<1xi32>
    %cst_0 = arith.constant dense<0> : vector<1x1xi32>
    %insert = vector.insert %transfer_read, %cst_0 [0] : vector<1xi32> into vector<1x1xi32>
    vector.print %insert : vector<1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{full-unroll=true target-rank=0}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
