// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.loop.unroll_and_jam/mlir::loopUnrollJamByFactor
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// wrong on: 22
// why: loopUnrollJamByFactor lowers the factor to a trip count of 0, and the number of copies, one less, wraps around.
// report: https://github.com/llvm/llvm-project/pull/184620
// found by: fuzzing
func.func @nothing() {
  %c5 = arith.constant 5 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c5 to %c5 step %c2 {
    vector.print %i : index
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %t {factor = 2} : !transform.any_op
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
