// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.vectorize+loop+loop-results+out-of-bounds+tensor.insert_slice
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3x3x2xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst_0 = arith.constant dense<0> : tensor<1x3x2xi32>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %cst) -> (tensor<3x3x2xi32>) {
      %insert_slice = tensor.insert_slice %cst_0 into %carried[%c1, %i, %c0] [1, 3, 2] [1, 1, 1] {target} : tensor<1x3x2xi32> into tensor<3x3x2xi32>
      scf.yield %insert_slice : tensor<3x3x2xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 6, 2] : !transform.any_op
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
