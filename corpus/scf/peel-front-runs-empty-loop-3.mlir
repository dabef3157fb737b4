// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 1
// signature: miscompile/scf-for-loop-peeling/pass+effect-in-loop+empty-loop+peel-front+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %c1_i32 = arith.constant 1 : i32
    %trunci = arith.trunci %c1_i32 : i32 to i8
    scf.for %i = %trunci to %c1_i8 step %c1_i8  : i8 {
      vector.print %i : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling{peel-front=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
