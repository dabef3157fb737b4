// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.rewrite_in_destination_passing_style/slice-along-dimension-runs-out-of-bounds
// contested: such a pad needs a negative high padding, so the fault may be that its verifier accepts it
// wrong on: 22
// why: A tensor.pad becomes a tensor.insert_slice at its static low padding even if the source then ends beyond the static result, which only the latter rejects.
// found by: fuzzing
func.func @shift(%t: tensor<3xf32>, %after: index, %v: f32) -> tensor<4xf32> {
  %r = tensor.pad %t low[2] high[%after] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.rewrite_in_destination_passing_style %t : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
