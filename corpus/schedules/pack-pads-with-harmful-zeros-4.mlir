// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 5
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.quantized_batch_matmul
// contested: a reduction is padded with zeros, and nothing says who must check that they are neutral
// variant of: pack-pads-with-harmful-zeros
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<1> : tensor<1x1x1xi32>
    %quantized_batch_matmul = linalg.quantized_batch_matmul {target} ins(%cst, %cst, %c1_i32, %c1_i32 : tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32, i32) outs(%cst : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    %element = tensor.extract %quantized_batch_matmul[%c0, %c0, %c0] : tensor<1x1x1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [4, 0, 1, 5] : (!transform.any_op) -> !transform.any_op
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
