// corpus format: 1
// passes: builtin.module(lift-cf-to-scf)
// status: known
// pass: lift-cf-to-scf
// kind: invalid-ir
// signature: invalid-ir/lift-cf-to-scf/reference-to-block-defined-in-another-region
// wrong on: 19 20 21 22
// why: checkTransformationPreconditions rejects only unreachable blocks that have no predecessor. An unreachable cycle passes and stays in the function, while the blocks that it branches to move into a region.
// report: https://github.com/llvm/llvm-project/issues/206086
// on main: fixed https://github.com/llvm/llvm-project/pull/206310
// found by: fuzzing
module {
  func.func private @f0() {
    %false = arith.constant false
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb5
    cf.cond_br %false, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb3
    cf.br ^bb3
  ^bb4:  // pred: ^bb4
    cf.cond_br %false, ^bb4, ^bb5
  ^bb5:  // pred: ^bb4
    cf.br ^bb1
  ^bb6:  // pred: ^bb1
    cf.br ^bb7
  ^bb7:  // 2 preds: ^bb6, ^bb7
    cf.br ^bb7
  ^bb8:  // pred: ^bb8
    cf.cond_br %false, ^bb8, ^bb9
  ^bb9:  // pred: ^bb8
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
