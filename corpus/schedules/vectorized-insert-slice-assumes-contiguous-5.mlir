// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+rank-reducing+strides+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<2x3x1xi32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %insert_slice = tensor.insert_slice %cst_0 into %cst[0, 0, 0] [2, 2, 1] [1, 2, 1] {target} : tensor<2x2xi32> into tensor<2x3x1xi32>
    %element = tensor.extract %insert_slice[%c0, %c1, %c0] : tensor<2x3x1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2, 2] : !transform.any_op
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
