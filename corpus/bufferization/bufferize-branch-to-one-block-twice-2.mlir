// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+branch+bufferize-function-boundaries
// variant of: bufferize-branch-to-one-block-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%tensor: tensor<1xi32>) {
    %c0_i64 = arith.constant 0 : i64
    cf.switch %c0_i64 : i64, [
      default: ^bb1,
      9223372036854775806: ^bb3(%tensor : tensor<1xi32>),
      16: ^bb3(%tensor : tensor<1xi32>),
      15: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    return
  ^bb3(%tensor_0: tensor<1xi32>):  // 2 preds: ^bb0, ^bb0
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
