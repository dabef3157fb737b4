// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.pad+linalg.div_unsigned
// contested: the added iterations run the op's body, and nothing says who must check that this is safe
// variant of: pad-defaults-to-harmful-zeros
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %alloc_tensor = bufferization.alloc_tensor() : tensor<1x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<1x1xi32>) -> tensor<1x1xi32>
    %div_unsigned = linalg.div_unsigned ins(%filled, %cst : tensor<1x1xi32>, tensor<1x1xi32>) outs(%filled : tensor<1x1xi32>) -> tensor<1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.div_unsigned"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [3, 4] {copy_back_op = "none", padding_dimensions = [0, 1]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
