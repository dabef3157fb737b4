// corpus format: 1
// passes: builtin.module(async-func-to-async-runtime)
// status: known
// pass: async-func-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-to-async-runtime/expects-parent-op-async.func
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  async.func private @task_body_2() -> !async.token {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-func-to-async-runtime)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
