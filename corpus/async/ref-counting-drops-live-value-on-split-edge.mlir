// corpus format: 1
// passes: builtin.module(async-runtime-ref-counting)
// status: known
// pass: async-runtime-ref-counting
// kind: ref-count
// signature: ref-count/async-runtime-ref-counting/pass+branch
// wrong on: 16 17 19 20 21 22
// why: addDropRefInDivergentLivenessSuccessor splits an edge to drop one value, and keeps the old liveness. The new block is unknown to it, so another value counts as dead there and is dropped while in use.
// on main: open
// found by: fuzzing
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %create = async.runtime.create : !async.value<f32>
    %create_group = async.runtime.create_group %c0 : !async.group
    cf.switch %c0_i8 : i8, [
      default: ^bb2,
      53: ^bb1,
      9: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    async.runtime.await %create : !async.value<f32>
    cf.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    %is_error = async.runtime.is_error %create_group : !async.group
    return
  }
  func.func @main() {
    call @f0() : () -> ()
    return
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
