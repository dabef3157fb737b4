// corpus format: 1
// passes: builtin.module(convert-func-to-llvm)
// status: known
// pass: convert-func-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/does-not-reference-a-valid-function
// contested: 'func.func' has an unreachable block, which dialect conversion skips by design; nothing says who must remove it
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1() {
    return
  }
  func.func @f0() {
    cf.br ^bb5
  ^bb1:  // no predecessors
    cf.br ^bb4
  ^bb2:  // no predecessors
    cf.br ^bb5
  ^bb3:  // no predecessors
    call @f1() : () -> ()
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb1, ^bb3
    cf.br ^bb5
  ^bb5:  // 3 preds: ^bb0, ^bb2, ^bb4
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
