// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.pack_transpose/expected-for-the-packed-domain-value-got
// contested: the documentation has the author target the 'linalg.unpack' to transpose a whole chain, so the pack of an output may not be meant as a target
// variant of: pack-transpose-leaves-users-of-result
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x1x2x2xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<3x2xf32>
    %pack = linalg.pack %cst_1 padding_value(%cst : f32) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %cst_0 {target} : tensor<3x2xf32> -> tensor<2x1x2x2xf32>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%pack : tensor<2x1x2x2xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst : f32
    } -> tensor<2x1x2x2xf32>
    %unpack = linalg.unpack %generic inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %cst_1 : tensor<2x1x2x2xf32> -> tensor<3x2xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %1 with_compute_op(%0) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
