// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+tensor.insert_slice
// variant of: bufferize-slice-drops-other-unit-dim
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x1xi32>
    %insert_slice = tensor.insert_slice %cst into %cst_0[0, 0, 0] [1, 1, 1] [1, 1, 2] : tensor<1x1xi32> into tensor<2x2x1xi32>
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
