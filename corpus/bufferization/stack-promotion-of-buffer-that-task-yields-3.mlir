// corpus format: 1
// passes: builtin.module(func.func(promote-buffers-to-stack))
// status: known
// pass: promote-buffers-to-stack
// kind: use-after-free
// signature: use-after-free/promote-buffers-to-stack/pass
// variant of: stack-promotion-of-buffer-that-task-yields
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @task2() -> !async.value<memref<1xf32>> {
    %create = async.runtime.create : !async.value<memref<1xf32>>
    %buffer = memref.alloc() : memref<1xf32>
    async.runtime.store %buffer, %create : <memref<1xf32>>
    async.runtime.set_available %create : !async.value<memref<1xf32>>
    return %create : !async.value<memref<1xf32>>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @task2() : () -> !async.value<memref<1xf32>>
    %awaited = async.await %result : !async.value<memref<1xf32>>
    %element = memref.load %awaited[%c0] : memref<1xf32>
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
