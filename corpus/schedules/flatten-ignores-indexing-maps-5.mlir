// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/input-rank-plus-added-dimensions-does-not-match-init-rank.
// variant of: flatten-ignores-indexing-maps
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1xf32>, %buffer_0: memref<1x1x1xf32>) {
    linalg.broadcast ins(%buffer : memref<1xf32>) outs(%buffer_0 : memref<1x1x1xf32>) dimensions = [1, 2] 
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
