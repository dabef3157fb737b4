// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/offset-is-out-of-bounds
// wrong on: 21 22
// why: The subview for an input without elements starts at the end of the result, which the verifier rejects.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cst_0 = arith.constant dense<> : tensor<0xi32>
    %concat = tensor.concat dim(0) %cst, %cst_0 : (tensor<1xi32>, tensor<0xi32>) -> tensor<1xi32>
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
