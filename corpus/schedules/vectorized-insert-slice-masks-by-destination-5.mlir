// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.vectorize+dynamic+out-of-bounds+tensor.insert_slice
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %empty = tensor.empty(%c0) : tensor<2x?xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<2x?xi32>) -> tensor<2x?xi32>
    %filled_0 = linalg.fill ins(%c0_i32 : i32) outs(%filled : tensor<2x?xi32>) -> tensor<2x?xi32>
    %insert_slice = tensor.insert_slice %filled_0 into %cst[0, %c1] [2, %c0] [1, 1] : tensor<2x?xi32> into tensor<2x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3, 2] : !transform.any_op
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
