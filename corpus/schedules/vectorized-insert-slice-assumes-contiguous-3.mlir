// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+of-index+rank-reducing+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<0> : tensor<3x2xindex>
    %c1 = arith.constant 1 : index
    %cst_0 = arith.constant dense<1> : tensor<2xindex>
    %cast = tensor.cast %cst_0 : tensor<2xindex> to tensor<?xindex>
    %insert_slice = tensor.insert_slice %cast into %cst[1, 0] [%c2, 1] [1, 1] : tensor<?xindex> into tensor<3x2xindex>
    %element = tensor.extract %insert_slice[%c1, %c1] : tensor<3x2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [13] : !transform.any_op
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
