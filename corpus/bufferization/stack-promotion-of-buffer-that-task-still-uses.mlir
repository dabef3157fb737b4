// corpus format: 1
// passes: builtin.module(func.func(promote-buffers-to-stack))
// status: known
// pass: promote-buffers-to-stack
// kind: use-after-free
// signature: use-after-free/promote-buffers-to-stack/pass+async.call+task
// wrong on: 22
// why: A buffer counts as local if no alias of it leaves the function. One passed to an async.call that is never awaited moves to the stack, though the task may use it after the function returns.
// contested: nothing says that a task may outlive the function that starts it
// found by: fuzzing
module {
  async.func private @task10(%buffer: memref<1x1xf32>) -> !async.token {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %token = execute {
      memref.store %cst, %buffer[%c0, %c0] : memref<1x1xf32>
      async.yield
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1x1xf32>
    %result = async.call @task10(%buffer) : (memref<1x1xf32>) -> !async.token
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(promote-buffers-to-stack))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
