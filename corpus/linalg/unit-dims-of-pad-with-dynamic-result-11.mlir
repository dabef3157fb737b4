// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: invalid-ir/linalg-fold-unit-extent-dims/DropPadUnitDims/expected-type-of-operand-to-match-type-of-corresponding-result
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %tensor: tensor<1x?xindex>) -> tensor<?x?xindex> {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor low[0, 0] high[%c0, 0] {
    ^bb0(%n_0: index, %n_1: index):
      tensor.yield %n : index
    } : tensor<1x?xindex> to tensor<?x?xindex>
    %filled = linalg.fill ins(%c0 : index) outs(%pad : tensor<?x?xindex>) -> tensor<?x?xindex>
    return %filled : tensor<?x?xindex>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
