// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/fold-of-vector.transfer_write+masked
// wrong on: 16 17 19 20 21 22
// why: Writing back a masked read folds to the tensor that was read, which loses the padding.
// report: https://github.com/llvm/llvm-project/pull/192966
// on main: fixed https://github.com/llvm/llvm-project/pull/192966
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %transfer_read = vector.transfer_read %cst[%c0], %c1_i32, %cst_0 : tensor<1xi32>, vector<1xi32>
    %transfer_write = vector.transfer_write %transfer_read, %cst[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %element = tensor.extract %transfer_write[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
