// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 0
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+peel-front+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 22
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c1 = arith.constant 1 : index
    scf.for %i = %n to %n step %c1 {
      vector.print %i : index
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    call @kernel(%c0) : (index) -> ()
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
