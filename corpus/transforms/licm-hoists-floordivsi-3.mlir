// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/division
// variant of: licm-hoists-floordivsi
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%i) = (%c0) to (%c0) step (%c1) {
      %remui = arith.remui %c1, %c0 : index
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
