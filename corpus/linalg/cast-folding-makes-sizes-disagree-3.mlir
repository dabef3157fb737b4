// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/linalg::FoldTensorCastUnPackOp+dynamic
// variant of: cast-folding-makes-sizes-disagree
// wrong on: 22
// found by: fuzzing
func.func @untile(%tiles: tensor<3x4xi32>, %into: tensor<20xi32>) -> tensor<?xi32> {
  %any = tensor.cast %into : tensor<20xi32> to tensor<?xi32>
  %flat = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [4] into %any : tensor<3x4xi32> -> tensor<?xi32>
  return %flat : tensor<?xi32>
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
