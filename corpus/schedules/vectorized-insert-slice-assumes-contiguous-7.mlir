// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+rank-reducing+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %insert_slice = tensor.insert_slice %cst into %cst_0[0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<2x2xf32>
    %element = tensor.extract %insert_slice[%c1, %c0] : tensor<2x2xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 : !transform.any_op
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
