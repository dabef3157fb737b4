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
  async.func private @task1() -> (!async.token, !async.value<i32>) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func @main() {
    %result:2 = async.call @task1() : () -> (!async.token, !async.value<i32>)
    async.await %result#0 : !async.token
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
