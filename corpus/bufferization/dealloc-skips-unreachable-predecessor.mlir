// corpus format: 1
// passes: builtin.module(ownership-based-buffer-deallocation)
// status: known
// pass: ownership-based-buffer-deallocation
// kind: invalid-ir
// signature: invalid-ir/ownership-based-buffer-deallocation/branch-has-operands-for-successor-but-target-block-has
// wrong on: 19 20 21 22
// why: A block gets an ownership argument, but the branch to it from an unreachable block gets no operand for that.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<i32>, %buffer_0: memref<i32>) {
    cf.br ^bb2(%buffer_0 : memref<i32>)
  ^bb1:  // no predecessors
    cf.br ^bb2(%buffer : memref<i32>)
  ^bb2(%buffer_1: memref<i32>):  // 2 preds: ^bb0, ^bb1
    return
  ^bb3:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
