// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// expected: 9223372036854775806 9223372036854775807
// status: known
// pass: scf-for-loop-range-folding
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-range-folding/pass+extreme+scf.for
// wrong on: 16 17 19 20 21 22
// why: The folded op is applied, with its overflow flags, to the upper bound, which the counter never reaches.
// on main: open
// found by: fuzzing
func.func @main() {
  %c1 = arith.constant 1 : index
  %lower = arith.constant 9223372036854775805 : index
  %upper = arith.constant 9223372036854775807 : index
  scf.for %i = %lower to %upper step %c1 {
    %next = arith.addi %i, %c1 overflow<nsw> : index
    vector.print %next : index
  }
  return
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
