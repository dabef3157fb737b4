// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: uninitialized-read
// signature: miscompile/transform-interpreter/transform.structured.bufferize_to_allocation+uninitialized-read
// wrong on: 22
// why: bufferizeToAllocation replaces a bufferization.alloc_tensor by a new buffer and ignores its copy operand.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %c0 = arith.constant 0 : index
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<1x1xf32>
    %element = tensor.extract %alloc_tensor[%c0, %c0] : tensor<1x1xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["bufferization.alloc_tensor"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step6})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
