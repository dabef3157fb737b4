// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+of-index+uninitialized-read+vector.scatter+vector.transfer_write
// variant of: bufferize-transfer-write-of-lower-rank
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<1xi1>
    %cst_0 = arith.constant dense<0> : tensor<1x2x1xi32>
    %cst_1 = arith.constant dense<0> : vector<1xi32>
    %cst_2 = arith.constant dense<0> : vector<1xindex>
    %transfer_write = vector.transfer_write %cst_1, %cst_0[%c0, %c0, %c0] {in_bounds = [true]} : vector<1xi32>, tensor<1x2x1xi32>
    %scatter = vector.scatter %transfer_write[%c0, %c0, %c0] [%cst_2], %cst, %cst_1 : tensor<1x2x1xi32>, vector<1xindex>, vector<1xi1>, vector<1xi32> -> tensor<1x2x1xi32>
    %element = tensor.extract %scatter[%c0, %c1, %c0] : tensor<1x2x1xi32>
    vector.print %element : i32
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
