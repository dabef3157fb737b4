// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1 0 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1 1 1
// signature: miscompile/transform-interpreter/transform.loop.unroll_and_jam+affine.for+effect-in-loop+loop-results
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: unroll-jam-mishandles-carried-values
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %result = affine.for %i = 0 to 3 iter_args(%carried = %c1_i32) -> (i32) {
      vector.print %carried : i32
      affine.yield %c0_i32 : i32
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 3 : i64} : !transform.any_op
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
