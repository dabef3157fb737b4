// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// expected: -100 0
// status: known
// pass: affine-loop-coalescing
// kind: wrong-result
// signature: miscompile/affine-loop-coalescing/pass+effect-in-loop+nest+scf.for
// wrong on: 19 20 21 22
// why: The trip count is computed from ub - lb, which overflows when the bounds are more than half of the type's range apart.
// on main: open
// found by: fuzzing
func.func @main() {
  %c-100_i8 = arith.constant -100 : i8
  %c100_i8 = arith.constant 100 : i8
  %c0_i8 = arith.constant 0 : i8
  %c1_i8 = arith.constant 1 : i8
  scf.for %i = %c-100_i8 to %c100_i8 step %c100_i8 : i8 {
    scf.for %j = %c0_i8 to %c1_i8 step %c1_i8 : i8 {
      vector.print %i : i8
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
