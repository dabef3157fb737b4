// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step8})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+out-of-bounds+tensor.expand_shape+tensor.insert_slice
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> tensor<10x5xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<50xi32>
    %c34 = arith.constant 34 : index
    %extract_slice = tensor.extract_slice %cst[%c34] [%c0] [1] : tensor<50xi32> to tensor<?xi32>
    %insert_slice = tensor.insert_slice %extract_slice into %cst[%c34] [%c0] [1] : tensor<?xi32> into tensor<50xi32>
    %expand_shape = tensor.expand_shape %insert_slice [[0, 1]] output_shape [10, 5] : tensor<50xi32> into tensor<10x5xi32>
    return %expand_shape : tensor<10x5xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<10x5xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step8(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [17] : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step8})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
