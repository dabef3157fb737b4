// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+strides+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : tensor<3x3xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    %cast = tensor.cast %cst : tensor<3x3xi32> to tensor<3x?xi32>
    %insert_slice = tensor.insert_slice %cst_0 into %cast[0, 0] [2, 2] [2, 1] {target} : tensor<2x2xi32> into tensor<3x?xi32>
    %element = tensor.extract %insert_slice[%c1, %c0] : tensor<3x?xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2, 2] : !transform.any_op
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
