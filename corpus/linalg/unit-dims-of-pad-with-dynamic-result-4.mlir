// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: invalid-ir/linalg-fold-unit-extent-dims/DropPadUnitDims/expected-number-of-static-shape-dims-to-be-equal-to
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %tensor: tensor<1x?xi32>) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor low[%c0, 0] high[0, 0] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %x : i32
    } : tensor<1x?xi32> to tensor<?x?xi32>
    return %pad : tensor<?x?xi32>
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
