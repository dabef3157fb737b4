// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/RemoveDeadValues::runOnOperation
// variant of: dataflow-misaligns-async-results
// wrong on: 19 22
// found by: fuzzing
module {
  async.func private @task1(%x: i32) -> !async.token {
    %token, %bodyResults = execute -> !async.value<i32> {
      async.yield %x : i32
    }
    await %token : !async.token
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = async.call @task1(%c0_i32) : (i32) -> !async.token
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
