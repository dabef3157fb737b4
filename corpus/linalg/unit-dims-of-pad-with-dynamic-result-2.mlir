// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::inferExpandShapeOutputShape
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<3x1x1xi32>
    %pad = tensor.pad %cst low[0, 0, 0] high[1, 1, %c0] {
    ^bb0(%n: index, %n_0: index, %n_1: index):
      tensor.yield %c0_i32 : i32
    } : tensor<3x1x1xi32> to tensor<4x2x?xi32>
    return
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
