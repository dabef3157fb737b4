// corpus format: 1
// passes: builtin.module(func.func(convert-vector-to-scf{full-unroll=true}))
// expected: ( ( ( 0 0 ) ( 0 0 ) ) )
// status: known
// pass: convert-vector-to-scf
// kind: wrong-result
// actual: ( ( ( 0 0 ) ( 1 1 ) ) )
// signature: miscompile/convert-vector-to-scf/lowering_n_d_unrolled::UnrollTransferReadConversion+full-unroll+vector.transfer_read
// wrong on: 19 20 21 22
// why: UnrollTransferReadConversion writes the rows of a read straight into the destination of any vector.insert that is its only user (getInsertOp). That is wrong if a row is out of bounds and needs the padding, if the destination is defined after the read, or if the read is itself the destination.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : vector<1x2x2xi32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x2xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer : memref<1x2xi32>)
    %transfer_read = vector.transfer_read %buffer[%c0, %c0], %c0_i32 {in_bounds = [false, true]} : memref<1x2xi32>, vector<2x2xi32>
    %insert = vector.insert %transfer_read, %cst [0] : vector<2x2xi32> into vector<1x2x2xi32>
    vector.print %insert : vector<1x2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-vector-to-scf{full-unroll=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
