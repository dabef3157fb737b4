// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.linalg.decompose_pack_unpack/linalg::DecomposeOuterUnitDimsUnPackOpPattern/expected-offset-values-got
// contested: the transform op asks for all outer dimensions to be 1, although its patterns ask that only of the tiled ones and test it themselves
// wrong on: 22
// why: DecomposeOuterUnitDimsUnPackOpPattern looks up the size of an untiled dimension in the packed source without applying outer_dims_perm.
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x2xf32> {
    %cst = arith.constant dense<[[[0.000000e+00]], [[1.000000e+00]]]> : tensor<2x1x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x2xf32>
    %unpack = linalg.unpack %cst outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [1] into %cst_0 : tensor<2x1x1xf32> -> tensor<1x2xf32>
    return %unpack : tensor<1x2xf32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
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
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
