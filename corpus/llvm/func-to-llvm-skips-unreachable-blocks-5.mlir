// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+branch
// contested: 'func.func' has an unreachable block, which dialect conversion skips by design; nothing says who must remove it
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    cf.br ^bb1(%n : index)
  ^bb1(%n_0: index):  // 2 preds: ^bb0, ^bb3
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
    cf.br ^bb1(%n : index)
  ^bb4:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
