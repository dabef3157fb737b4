// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<1x1xi32>) -> (tensor<1x1xi32>, tensor<1x1xi32>) {
    return %tensor, %tensor : tensor<1x1xi32>, tensor<1x1xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %result:2 = call @f0(%cst) : (tensor<1x1xi32>) -> (tensor<1x1xi32>, tensor<1x1xi32>)
    %insert = tensor.insert %c1_i32 into %result#1[%c0, %c0] : tensor<1x1xi32>
    %element = tensor.extract %result#0[%c0, %c0] : tensor<1x1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.get_parent_op %0 {deduplicate} : (!transform.any_op) -> !transform.any_op
      %2 = transform.bufferization.one_shot_bufferize %1 {bufferize_function_boundaries = true, memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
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
