// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-tensor.expand_shape+dynamic+rank-0
// wrong on: 22
// why: A reshape of a constant folds to a constant of the result type, which is malformed if its shape is dynamic.
// report: https://github.com/llvm/llvm-project/pull/183785
// on main: fixed https://github.com/llvm/llvm-project/pull/183785
// found by: fuzzing
module {
  func.func @f1(%x: i32) -> tensor<1x?x?xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %pad = tensor.pad %cst low[0, 0, %c0] high[0, %c0, 0] {
    ^bb0(%n: index, %n_0: index, %n_1: index):
      tensor.yield %x : i32
    } : tensor<1x1x1xi32> to tensor<1x?x?xi32>
    return %pad : tensor<1x?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
