// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+tensor.pad
// wrong on: 22
// why: Likely the precondition for vectorizing a tensor.pad looks only at dynamic low padding, so the source is written at offset 0 despite a static one.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1x2x2x2xi32>
    %pad = tensor.pad %cst low[2, 2, 2, 0] high[0, 0, 0, 0] {
    ^bb0(%n: index, %n_0: index, %n_1: index, %n_2: index):
      tensor.yield %c1_i32 : i32
    } : tensor<1x2x2x2xi32> to tensor<3x4x4x2xi32>
    %element = tensor.extract %pad[%c0, %c0, %c0, %c0] : tensor<3x4x4x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [4, 4, 4, 4] : !transform.any_op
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
