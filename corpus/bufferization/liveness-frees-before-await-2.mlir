// corpus format: 1
// passes: builtin.module(func.func(optimize-allocation-liveness))
// status: known
// pass: optimize-allocation-liveness
// kind: use-after-free
// signature: use-after-free/optimize-allocation-liveness/task
// variant of: liveness-frees-before-await
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %create_group = async.runtime.create_group %c1 : !async.group
    %buffer = memref.alloc() : memref<f32>
    %result = call @async_execute_fn(%buffer) : (memref<f32>) -> !async.token
    %add_to_group = async.runtime.add_to_group %result, %create_group : !async.token
    async.runtime.await %create_group : !async.group
    memref.dealloc %buffer : memref<f32>
    return
  }
  func.func private @async_execute_fn(%buffer: memref<f32>) -> !async.token {
    %cst = arith.constant 0.000000e+00 : f32
    %create = async.runtime.create : !async.token
    %id = async.coro.id
    %begin = async.coro.begin %id
    %save = async.coro.save %begin
    async.runtime.resume %begin
    async.coro.suspend %save, ^bb3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    memref.store %cst, %buffer[] : memref<f32>
    async.runtime.set_available %create : !async.token
    return %create : !async.token
  ^bb2:  // pred: ^bb0
    return %create : !async.token
  ^bb3:  // pred: ^bb0
    return %create : !async.token
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
