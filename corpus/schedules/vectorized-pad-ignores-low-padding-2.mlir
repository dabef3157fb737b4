// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+tensor.pad
// variant of: vectorized-pad-ignores-low-padding
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %c1 = arith.constant 1 : index
    %pad = tensor.pad %cst low[0, %c1] high[0, %c0] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %c1_i32 : i32
    } {target} : tensor<1x1xi32> to tensor<1x?xi32>
    %element = tensor.extract %pad[%c0, %c0] : tensor<1x?xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 3] : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
