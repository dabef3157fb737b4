// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/wrong-type+async.func+task
// variant of: dataflow-misaligns-async-results
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task1(%n: index) -> (!async.token, !async.value<index>) {
    return %n : index
  }
  func.func @f0(%n: index) {
    %result:2 = async.call @task1(%n) : (index) -> (!async.token, !async.value<index>)
    %token = async.execute [%result#0] (%result#1 as %n_0: !async.value<index>) {
      %awaited = async.await %result#1 : !async.value<index>
      async.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
