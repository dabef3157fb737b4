// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+uninitialized-read+vector.transfer_write
// wrong on: 17 19 20 21 22
// why: TransferWriteOpInterface::bufferizesToMemoryRead compares the vector's shape with the tensor's leading dimensions only. A vector of lower rank counts as covering the whole tensor, so the old elements are not copied.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<0> : vector<2xi32>
    %transfer_write = vector.transfer_write %cst_0, %cst[%c0, %c0, %c0] : vector<2xi32>, tensor<1x2x2xi32>
    %element = tensor.extract %transfer_write[%c0, %c1, %c1] : tensor<1x2x2xi32>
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
