// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/pattern-of-linalg.unpack
// wrong on: 22
// why: A tensor.extract_slice is folded into the destination of a linalg.unpack although it shrinks a dimension that is not tiled, for which the source is then too large.
// report: https://github.com/llvm/llvm-project/pull/181840
// on main: fixed https://github.com/llvm/llvm-project/pull/181840
// found by: fuzzing
module {
  func.func @kernel(%tensor: tensor<1x1x3x3x1xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<1x2x3xf32>
    %unpack = linalg.unpack %tensor outer_dims_perm = [1, 0, 2] inner_dims_pos = [1, 0] inner_tiles = [3, 1] into %cst : tensor<1x1x3x3x1xf32> -> tensor<1x2x3xf32>
    %extract_slice = tensor.extract_slice %unpack[0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<1x2x3xf32> to tensor<1x2x2xf32>
    %element = tensor.extract %extract_slice[%c0, %c0, %c0] : tensor<1x2x2xf32>
    vector.print %element : f32
    return
  }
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
