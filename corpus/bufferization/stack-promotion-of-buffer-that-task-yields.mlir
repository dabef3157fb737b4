// corpus format: 1
// passes: builtin.module(func.func(promote-buffers-to-stack))
// status: known
// pass: promote-buffers-to-stack
// kind: use-after-free
// signature: use-after-free/promote-buffers-to-stack/pass+task
// wrong on: 16 17 19 20 21 22
// why: When a buffer escapes its nearest allocation scope, hasAllocationScope goes on and accepts an outer one. The alloca still belongs to the inner scope, here async.execute, which ends before the buffer is used.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %token, %bodyResults = async.execute -> !async.value<memref<1xi32>> {
      %buffer = memref.alloc() : memref<1xi32>
      async.yield %buffer : memref<1xi32>
    }
    %awaited = async.await %bodyResults : !async.value<memref<1xi32>>
    memref.store %c0_i32, %awaited[%c0] : memref<1xi32>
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
