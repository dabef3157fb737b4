// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 0 1 0 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0 0 1 1
// signature: miscompile/transform-interpreter/transform.loop.unroll_and_jam+effect-in-loop+nest+scf.for
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// wrong on: 22
// why: loopUnrollJamByFactor for scf.for tests neither dependences nor other effects before it interleaves the iterations of the outer loop.
// report: https://github.com/llvm/llvm-project/issues/198266
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c1 to %c3 step %c1 {
      scf.for %j = %c0 to %c2 step %c1 {
        vector.print %j : index
      }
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
