// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// expected: 9223372036854775807
// status: known
// pass: scf-for-loop-range-folding
// kind: wrong-result
// signature: miscompile/scf-for-loop-range-folding/pass+effect-in-loop+extreme+scf.for
// variant of: range-folding-overflows-at-bound
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    scf.for %i = %c0 to %c1 step %c1 {
      %sum = arith.addi %i, %c9223372036854775807 : index
      vector.print %sum : index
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
