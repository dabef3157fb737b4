// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// status: known
// pass: async-to-async-runtime
// kind: lowering-failure
// signature: lowering-failure/async-to-async-runtime/failed-to-legalize-operation-scf.forall-that-was-explicitly-marked-illegal
// variant of: async-loop-in-task-not-lowered
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0() {
    %token = async.execute {
      scf.forall (%i) in (1) {
        %create_group = async.create_group %i : !async.group
      }
      async.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-to-async-runtime)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
