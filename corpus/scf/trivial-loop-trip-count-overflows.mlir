// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: -100 0
// status: known
// pass: canonicalize
// kind: wrong-result
// signature: miscompile/canonicalize/SimplifyTrivialLoops+step
// wrong on: 17 19 20 21 22
// why: The trip count is computed from ub - lb, which overflows to a negative number for bounds that are far apart, so the loop is removed as empty.
// report: https://github.com/llvm/llvm-project/pull/179985
// on main: fixed https://github.com/llvm/llvm-project/pull/179985
// found by: fuzzing
func.func @main() {
  %c-100_i8 = arith.constant -100 : i8
  %c100_i8 = arith.constant 100 : i8
  scf.for %i = %c-100_i8 to %c100_i8 step %c100_i8 : i8 {
      vector.print %i : i8
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
