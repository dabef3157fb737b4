// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+tensor.insert_slice
// wrong on: 22
// why: The write of a vectorized tensor.insert_slice is masked by the sizes of the destination, not of the slice, so spare lanes overwrite other elements or run past the end.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant dense<> : tensor<0xf32>
    %c0 = arith.constant 0 : index
    %insert_slice = tensor.insert_slice %cst_0 into %cst[0] [0] [1] : tensor<0xf32> into tensor<1xf32>
    %element = tensor.extract %insert_slice[%c0] : tensor<1xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [2] : !transform.any_op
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
