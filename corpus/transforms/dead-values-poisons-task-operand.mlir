// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+async.execute
// wrong on: 19 20 21 22
// why: An operand of async.execute whose payload the body ignores is replaced by poison, though the task still waits for it.
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %token, %bodyResults = async.execute -> !async.value<i32> {
      async.yield %c0_i32 : i32
    }
    %token_0 = async.execute (%bodyResults as %x: !async.value<i32>) {
      async.yield
    }
    async.await %token_0 : !async.token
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
