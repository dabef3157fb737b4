// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.pad/mlir::tensor::createPadHighOp
// intermittent: yes
// wrong on: 22
// why: A scalar operand with a nofold flag is passed on to makeComposedPadHighOp, which takes it for a ranked tensor.
// found by: fuzzing
module {
  func.func private @f1(%x: i32) {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %filled = linalg.fill ins(%x : i32) outs(%cst : tensor<1x1xi32>) -> tensor<1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {copy_back_op = "none", nofold_flags = [1, 1], padding_dimensions = [0, 1]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
