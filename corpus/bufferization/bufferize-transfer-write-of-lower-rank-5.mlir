// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+of-index+rank-0+uninitialized-read+vector.transfer_write
// variant of: bufferize-transfer-write-of-lower-rank
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2xindex>
    %cst_0 = arith.constant dense<0> : vector<index>
    %c1 = arith.constant 1 : index
    %transfer_write = vector.transfer_write %cst_0, %cst[%c0] : vector<index>, tensor<2xindex>
    %element = tensor.extract %transfer_write[%c1] : tensor<2xindex>
    vector.print %element : index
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
