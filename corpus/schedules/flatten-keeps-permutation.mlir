// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.flatten_elementwise/size-of-permutation-does-not-match-the-argument-rank
// wrong on: 22
// why: A flattened linalg.transpose keeps the permutation of its old rank.
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xi32>
    linalg.transpose ins(%buffer : memref<1x1xi32>) outs(%buffer : memref<1x1xi32>) permutation = [0, 1] 
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
