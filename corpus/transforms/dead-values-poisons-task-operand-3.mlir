// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+async.execute+task
// variant of: dead-values-poisons-task-operand
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %token, %bodyResults = async.execute -> !async.value<memref<1x1xi32>> {
      %buffer = memref.alloc() : memref<1x1xi32>
      async.yield %buffer : memref<1x1xi32>
    }
    %token_0 = async.execute (%bodyResults as %buffer: !async.value<memref<1x1xi32>>) {
      %token_1, %bodyResults_2 = async.execute -> !async.value<i32> {
        async.yield %c0_i32 : i32
      }
      %awaited = async.await %bodyResults_2 : !async.value<i32>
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
