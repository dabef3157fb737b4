// corpus format: 1
// passes: builtin.module(scf-for-loop-range-folding)
// status: known
// pass: scf-for-loop-range-folding
// kind: undefined-behavior
// signature: miscompile/scf-for-loop-range-folding/pass+empty-loop+scf.for
// variant of: range-folding-overflows-at-bound
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c-1 to %c-1 step %c1 {
      %sum = arith.addi %c1, %i overflow<nsw, nuw> : index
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
