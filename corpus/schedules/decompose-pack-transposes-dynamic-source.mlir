// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.linalg.decompose_pack_unpack/linalg::DecomposeOuterUnitDimsPackOpPattern/dim-doesn
// wrong on: 22
// why: Without a padding value, DecomposeOuterUnitDimsPackOpPattern transposes the source as it is into a tensor of the static tile sizes. If a tiled dimension of the source is dynamic, linalg.transpose rejects the two shapes.
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<2x?xf32>) -> tensor<1x1x1x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1x2xf32>
    %pack = linalg.pack %tensor outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [1, 2] into %cst : tensor<2x?xf32> -> tensor<1x1x1x2xf32>
    return %pack : tensor<1x1x1x2xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
