// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/linalg::FoldTensorCastPackOp+dynamic
// variant of: cast-folding-makes-sizes-disagree
// wrong on: 22
// found by: fuzzing
func.func @tiles(%flat: tensor<8xi32>, %into: tensor<3x4xi32>) -> tensor<3x4xi32> {
  %any = tensor.cast %flat : tensor<8xi32> to tensor<?xi32>
  %tiles = linalg.pack %any inner_dims_pos = [0] inner_tiles = [4] into %into : tensor<?xi32> -> tensor<3x4xi32>
  return %tiles : tensor<3x4xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
