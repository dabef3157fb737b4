// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.gpu.map_copy_to_threads/mlir::transform::MapCopyToThreadsOp::applyToOne
// wrong on: 22
// why: MapCopyToThreadsOp asks for the bit width of the element type, which index lacks.
// found by: fuzzing
func.func @move(%from: tensor<6x4xindex>, %to: tensor<6x4xindex>) -> tensor<6x4xindex> {
  %r = linalg.copy ins(%from : tensor<6x4xindex>) outs(%to : tensor<6x4xindex>) -> tensor<6x4xindex>
  return %r : tensor<6x4xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["linalg.copy"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop, %tile = transform.structured.gpu.map_copy_to_threads %t total_num_threads = 16 desired_bit_alignment = 8 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
