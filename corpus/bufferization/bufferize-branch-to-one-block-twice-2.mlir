// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type/branch
// variant of: bufferize-branch-to-one-block-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f2(%tensor: tensor<1x1xf32>) {
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%tensor : tensor<1x1xf32>), ^bb1(%tensor : tensor<1x1xf32>)
  ^bb1(%tensor_0: tensor<1x1xf32>):  // 2 preds: ^bb0, ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
