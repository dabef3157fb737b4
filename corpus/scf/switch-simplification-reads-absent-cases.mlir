// corpus format: 1
// passes: builtin.module(canonicalize{top-down=false max-num-rewrites=1})
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/simplifySwitchFromDefaultSwitchOnSameCondition
// wrong on: 17 19 20 21 22
// why: simplifySwitchFromDefaultSwitchOnSameCondition reads the case values of the preceding cf.switch without checking that it has any. A switch with only a default has none.
// found by: fuzzing
module {
  func.func @f1(%x: i64) {
    cf.switch %x : i64, [
      default: ^bb2,
      2: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.switch %x : i64, [
      default: ^bb6,
      0: ^bb3,
      1: ^bb4
    ]
  ^bb3:  // pred: ^bb2
    return
  ^bb4:  // pred: ^bb2
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb5
    cf.br ^bb5
  ^bb6:  // pred: ^bb2
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
