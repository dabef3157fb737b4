// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+branch+bufferize-function-boundaries+of-index
// variant of: bufferize-branch-to-one-block-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1() {
    %cst = arith.constant dense<0> : tensor<1xindex>
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%cst : tensor<1xindex>), ^bb1(%cst : tensor<1xindex>)
  ^bb1(%tensor: tensor<1xindex>):  // 2 preds: ^bb0, ^bb0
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
