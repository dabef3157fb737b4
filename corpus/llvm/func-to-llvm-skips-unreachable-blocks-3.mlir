// corpus format: 1
// passes: builtin.module(convert-cf-to-llvm)
// status: known
// pass: convert-cf-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+branch
// contested: 'func.func' has an unreachable block, which dialect conversion skips by design; nothing says who must remove it
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb7
    cf.br ^bb2(%n : index)
  ^bb2(%n_0: index):  // 2 preds: ^bb1, ^bb3
    cf.br ^bb5
  ^bb3:  // no predecessors
    cf.br ^bb2(%n : index)
  ^bb4:  // no predecessors
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb2, ^bb4
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb5, ^bb6
    cf.br ^bb6
  ^bb7:  // no predecessors
    cf.br ^bb1
  ^bb8:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
