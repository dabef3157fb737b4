// corpus format: 1
// passes: builtin.module(finalize-memref-to-llvm)
// status: known
// pass: finalize-memref-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+async.func+branch+memref.generic_atomic_rmw
// variant of: atomic-region-on-float-not-lowered
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task_body(%buffer: memref<?xf32>) -> !async.token {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb3
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    %generic_atomic_rmw = memref.generic_atomic_rmw %buffer[%c0] : memref<?xf32> {
    ^bb0(%x: f32):
      memref.atomic_yield %x : f32
    }
    cf.br ^bb2
  ^bb3:  // no predecessors
    cf.br ^bb1
  ^bb4:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
