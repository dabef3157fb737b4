// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: compiler-crash
// signature: compiler-crash/linalg-fold-unit-extent-dims/DropPadUnitDims
// intermittent: yes
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 22
// found by: fuzzing
module {
  func.func private @recursive0() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1x2x1x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %pad = tensor.pad %cst low[2, %c0, %c0, 0, 1] high[2, 0, %c0, 0, 0] {
    ^bb0(%n: index, %n_0: index, %n_1: index, %n_2: index, %n_3: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x1x2x1x3xi32> to tensor<5x?x?x1x4xi32>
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
