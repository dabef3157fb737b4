// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+async.func+task
// variant of: dataflow-misaligns-async-results
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  async.func private @task1() -> (!async.token, !async.value<i32>) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func @main() {
    %result:2 = async.call @task1() : () -> (!async.token, !async.value<i32>)
    %awaited = async.await %result#1 : !async.value<i32>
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
