// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+masked+uninitialized-read+vector.transfer_write
// wrong on: 17 19 20 21 22
// why: TransferWriteOpInterface::bufferizesToMemoryRead asks isMasked, which sees an enclosing vector.mask but not the mask operand. The write counts as covering the whole tensor, so the old elements are not copied.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : vector<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<false> : vector<1xi1>
    %transfer_write = vector.transfer_write %cst, %cst_0[%c0], %cst_1 : vector<1xi32>, tensor<1xi32>
    %element = tensor.extract %transfer_write[%c0] : tensor<1xi32>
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
