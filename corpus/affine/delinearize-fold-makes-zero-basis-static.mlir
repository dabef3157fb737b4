// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-affine.delinearize_index
// wrong on: 20 21 22
// why: The fold moves a constant operand into the static basis even if it is not positive, as in a loop that never runs, which the verifier forbids.
// report: https://github.com/llvm/llvm-project/pull/205288
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant 0 : index
  scf.for %i = %c0 to %rows step %c1 {
    %index:2 = affine.delinearize_index %i into (%rows, %c1) : index, index
    vector.print %index#0 : index
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
