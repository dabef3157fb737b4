// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+async.call+async.execute+async.func
// variant of: dead-values-poisons-task-operand
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task9() -> (!async.token, !async.value<memref<1xf32>>, !async.value<f32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    return %buffer, %cst : memref<1xf32>, f32
  }
  func.func @main() {
    %result:3 = async.call @task9() : () -> (!async.token, !async.value<memref<1xf32>>, !async.value<f32>)
    %token = async.execute (%result#2 as %x: !async.value<f32>) {
      async.yield
    }
    async.await %token : !async.token
    %awaited = async.await %result#1 : !async.value<memref<1xf32>>
    %awaited_0 = async.await %result#2 : !async.value<f32>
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
