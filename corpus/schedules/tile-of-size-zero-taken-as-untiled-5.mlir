// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.gpu.map_copy_to_threads/mlir::linalg::computeTileSizes
// variant of: tile-of-size-zero-taken-as-untiled
// wrong on: 22
// found by: fuzzing
func.func @move(%from: tensor<3x1x0xi32>, %to: tensor<3x1x0xi32>) -> tensor<3x1x0xi32> {
  %r = linalg.copy ins(%from : tensor<3x1x0xi32>) outs(%to : tensor<3x1x0xi32>) -> tensor<3x1x0xi32>
  return %r : tensor<3x1x0xi32>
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
