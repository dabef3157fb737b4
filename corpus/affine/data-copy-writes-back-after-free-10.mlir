// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// status: known
// pass: affine-data-copy-generate
// kind: use-after-free
// signature: use-after-free/affine-data-copy-generate/pass+branch+task
// variant of: data-copy-writes-back-after-free
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1xi32>
    %result = call @async_execute_fn(%buffer) : (memref<1xi32>) -> !async.token
    async.runtime.await %result : !async.token
    return
  }
  func.func private @async_execute_fn(%buffer: memref<1xi32>) -> !async.token attributes {passthrough = ["presplitcoroutine"]} {
    %create = async.runtime.create : !async.token
    %id = async.coro.id
    %begin = async.coro.begin %id
    %save = async.coro.save %begin
    async.runtime.resume %begin
    async.coro.suspend %save, ^bb3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i32 = arith.constant 0 : i32
    affine.store %c0_i32, %buffer[0] : memref<1xi32>
    async.runtime.set_available %create : !async.token
    async.coro.free %id, %begin
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    async.coro.free %id, %begin
    cf.br ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    async.coro.end %begin
    return %create : !async.token
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
