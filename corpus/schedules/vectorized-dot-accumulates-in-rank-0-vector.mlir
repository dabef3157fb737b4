// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/invalid-accumulator-result-vector-shape
// wrong on: 22
// why: With create_named_contraction, an output of rank 0 is read as a vector of rank 0 and given to vector.contract, which needs a scalar accumulator when every loop is a reduction.
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<1xi32>, %buffer_0: memref<i32>) {
    linalg.dot ins(%buffer, %buffer : memref<1xi32>, memref<1xi32>) outs(%buffer_0 : memref<i32>)
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.dot"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [3] {create_named_contraction} : !transform.any_op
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
