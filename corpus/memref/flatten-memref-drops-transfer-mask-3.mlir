// corpus format: 1
// passes: builtin.module(flatten-memref)
// expected: 0
// status: known
// pass: flatten-memref
// kind: wrong-result
// actual: 1
// signature: miscompile/flatten-memref/pass+access+masked+vector.maskedload+vector.transfer_write
// variant of: flatten-memref-drops-transfer-mask
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1x1xf32>
    memref.store %cst, %buffer[%c0, %c0] : memref<1x1xf32>
    %buffer_0 = memref.alloc() : memref<1xf32>
    %cst_1 = arith.constant dense<1.000000e+00> : vector<1xf32>
    %cst_2 = arith.constant dense<false> : vector<1xi1>
    %cst_3 = arith.constant dense<true> : vector<1xi1>
    %cst_4 = arith.constant dense<0> : vector<1xindex>
    vector.transfer_write %cst_1, %buffer[%c0, %c0], %cst_2 {in_bounds = [true]} : vector<1xf32>, memref<1x1xf32>
    %maskedload = vector.maskedload %buffer[%c0, %c0], %cst_3, %cst_1 : memref<1x1xf32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
    vector.scatter %buffer_0[%c0] [%cst_4], %cst_3, %maskedload : memref<1xf32>, vector<1xindex>, vector<1xi1>, vector<1xf32>
    %element = memref.load %buffer_0[%c0] : memref<1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
