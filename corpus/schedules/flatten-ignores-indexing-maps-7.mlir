// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/reassociation-is-out-of-bounds
// variant of: flatten-ignores-indexing-maps
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1x1x1xi32>, %buffer_0: memref<1x1xi32>) {
    linalg.broadcast ins(%buffer_0 : memref<1x1xi32>) outs(%buffer : memref<1x1x1xi32>) dimensions = [1] 
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
