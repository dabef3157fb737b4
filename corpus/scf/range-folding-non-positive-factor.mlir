// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// status: known
// pass: scf-for-loop-range-folding
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-range-folding/pass+scf.for
// wrong on: 16 17 19 20 21 22
// why: A multiplication is folded into the bounds and the step without checking that the factor is positive.
// report: https://github.com/llvm/llvm-project/issues/56235
// on main: fixed https://github.com/llvm/llvm-project/pull/188995
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for %i = %c1 to %c2 step %c1 {
      %product = arith.muli %i, %c0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
