// corpus format: 1
// passes: builtin.module(async-func-to-async-runtime)
// status: known
// pass: async-func-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-func-to-async-runtime/expects-region-to-have-or-blocks
// variant of: async-assert-in-loop-splits-block
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task1(%n: index) -> !async.token {
    %false = arith.constant false
    scf.for %i = %n to %n step %n {
      cf.assert %false, "ERROR: Runtime op verification failed\0A^ out-of-bounds access\0ALocation: loc(unknown)"
    }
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
