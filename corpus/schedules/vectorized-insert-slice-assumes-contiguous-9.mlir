// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+strides+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1> : tensor<2x1x1x3xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x1x2xi32>
    %insert_slice = tensor.insert_slice %cst_0 into %cst[0, 0, 0, 0] [2, 1, 1, 2] [1, 1, 1, 2] : tensor<2x1x1x2xi32> into tensor<2x1x1x3xi32>
    %element = tensor.extract %insert_slice[%c0, %c0, %c0, %c1] : tensor<2x1x1x3xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
