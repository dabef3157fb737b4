// corpus format: 1
// passes: builtin.module(convert-vector-to-scf{full-unroll})
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/lowering_n_d_unrolled::UnrollTransferReadConversion/does-not-dominate+full-unroll+vector.transfer_read
// variant of: unrolled-read-drops-padding
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = llvm.mlir.constant(0 : index) : i32
    %cast = arith.index_cast %0 : i32 to index
    %buffer = memref.alloca() : memref<1x1xf32>
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xf32>
    %transfer_read = vector.transfer_read %buffer[%cast, %cast], %cst {in_bounds = [true, true]} : memref<1x1xf32>, vector<1x1xf32>
    %broadcast = vector.broadcast %element : f32 to vector<1x1x1xf32>
    %insert = vector.insert %transfer_read, %broadcast [0] : vector<1x1xf32> into vector<1x1x1xf32>
    vector.print %insert : vector<1x1x1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
