// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+loop+loop-results+out-of-bounds+tensor.insert_slice
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %result = scf.for %i = %c0 to %c2 step %c1 iter_args(%carried = %cst) -> (tensor<1xf32>) {
      %extract_slice = tensor.extract_slice %cst[%i] [%c0] [1] : tensor<1xf32> to tensor<?xf32>
      %insert_slice = tensor.insert_slice %extract_slice into %cst[%i] [%c0] [1] : tensor<?xf32> into tensor<1xf32>
      scf.yield %insert_slice : tensor<1xf32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [4] : !transform.any_op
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
