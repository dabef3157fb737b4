// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.gpu.map_copy_to_threads/maximizeNumThreads
// wrong on: 22
// why: Likely maximizeNumThreads divides by a number that it takes from the sizes of the copy, which is 0 if a dimension is empty.
// found by: fuzzing
func.func @move(%from: tensor<0x4xf32>, %to: tensor<0x4xf32>) -> tensor<0x4xf32> {
  %r = linalg.copy ins(%from : tensor<0x4xf32>) outs(%to : tensor<0x4xf32>) -> tensor<0x4xf32>
  return %r : tensor<0x4xf32>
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
