// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/does-not-reference-a-valid-function
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f2() {
    %false = arith.constant false
    cf.br ^bb4
  ^bb1:  // no predecessors
    cf.br ^bb4
  ^bb2:  // no predecessors
    cf.br ^bb4
  ^bb3:  // no predecessors
    cf.br ^bb4
  ^bb4:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    cf.cond_br %false, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    return
  ^bb6:  // pred: ^bb4
    return
  }
  func.func private @f1() {
    cf.br ^bb5
  ^bb1:  // no predecessors
    cf.br ^bb5
  ^bb2:  // no predecessors
    cf.br ^bb5
  ^bb3:  // no predecessors
    cf.br ^bb5
  ^bb4:  // no predecessors
    call @f2() : () -> ()
    cf.br ^bb5
  ^bb5:  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4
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
