// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.decompose_interface/expected-to-have-pure-tensor-or-buffer-semantics
// wrong on: 22
// why: SoftmaxOp::decomposeOperation keeps the maximum and the sum in new tensors even if the operands are memrefs, so its linalg.generic ops mix the two.
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xf32>
    %buffer_0 = memref.alloca() : memref<1x1xf32>
    linalg.softmax dimension(1) ins(%buffer : memref<1x1xf32>) outs(%buffer_0 : memref<1x1xf32>)
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.decompose_interface %0 : (!transform.any_op) -> !transform.any_op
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
