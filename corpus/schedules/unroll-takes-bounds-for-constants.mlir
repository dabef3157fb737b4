// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.loop.unroll/mlir::loopUnrollByFactor
// wrong on: 22
// why: loopUnrollByFactor reads the bounds as constants whenever the trip count is known, as it is when both bounds are the same value.
// report: https://github.com/llvm/llvm-project/pull/217392
// found by: fuzzing
func.func @nothing(%bound: index) {
  %c3 = arith.constant 3 : index
  scf.for %i = %bound to %bound step %c3 {
    vector.print %i : index
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll %t {factor = 2} : !transform.any_op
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
