// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 3
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 4
// signature: miscompile/transform-interpreter/transform.loop.unroll_and_jam+affine.for+loop-results
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// wrong on: 22
// why: loopUnrollJamByFactor starts every copy of a reduction from the loop's initial value, not from the neutral element. Combining the copies then counts that value once for each copy.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %result = affine.for %i = 0 to 2 iter_args(%carried = %c1) -> (index) {
      %sum = arith.addi %carried, %c1 : index
      affine.yield %sum : index
    }
    vector.print %result : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
