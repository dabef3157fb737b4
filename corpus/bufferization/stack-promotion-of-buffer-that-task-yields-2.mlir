// corpus format: 1
// passes: builtin.module(func.func(promote-buffers-to-stack))
// status: known
// pass: promote-buffers-to-stack
// kind: use-after-free
// signature: use-after-free/promote-buffers-to-stack/pass+task
// variant of: stack-promotion-of-buffer-that-task-yields
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %token = async.execute {
      memref.store %c0_i32, %buffer[%c0] : memref<1xi32>
      async.yield
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<1xi32>
    call @f1(%buffer) : (memref<1xi32>) -> ()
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
