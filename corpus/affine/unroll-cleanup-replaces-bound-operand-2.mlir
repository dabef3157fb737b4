// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 5
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 2
// signature: miscompile/transform-interpreter/transform.loop.unroll+affine.for+loop-results
// variant of: unroll-cleanup-replaces-bound-operand
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %result:2 = affine.for %i = 0 to 4 iter_args(%carried = %c1_i32, %carried_0 = %c1_i32) -> (i32, i32) {
      %sum = arith.addi %carried, %c1_i32 : i32
      affine.yield %sum, %c1_i32 : i32, i32
    }
    vector.print %result#0 : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 3 : i64} : !transform.any_op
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
