// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+rank-reducing+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x3x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x3xf32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %insert_slice = tensor.insert_slice %cst_0 into %cst[0, 0, 0] [2, 3, 1] [1, 1, 1] : tensor<2x3xf32> into tensor<2x3x1xf32>
    %element = tensor.extract %insert_slice[%c1, %c1, %c0] : tensor<2x3x1xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
