// corpus format: 1
// passes: builtin.module(async-runtime-ref-counting)
// status: known
// pass: async-runtime-ref-counting
// kind: ref-count
// signature: ref-count/async-runtime-ref-counting/pass+loop+loop-results+task
// variant of: ref-counting-misses-region-results
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %result = call @async_execute_fn() : () -> !async.value<f32>
    %result_0 = scf.for %i = %c1 to %c2 step %c1 iter_args(%carried = %result) -> (!async.value<f32>) {
      %create = async.runtime.create : !async.value<f32>
      scf.yield %create : !async.value<f32>
    }
    return
  }
  func.func private @async_execute_fn() -> !async.value<f32> {
    %create = async.runtime.create : !async.value<f32>
    %id = async.coro.id
    %begin = async.coro.begin %id
    %save = async.coro.save %begin
    async.runtime.resume %begin
    async.coro.suspend %save, ^bb3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst = arith.constant 0.000000e+00 : f32
    async.runtime.store %cst, %create : <f32>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    async.coro.free %id, %begin
    cf.br ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    async.coro.end %begin
    return %create : !async.value<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-runtime-ref-counting)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
