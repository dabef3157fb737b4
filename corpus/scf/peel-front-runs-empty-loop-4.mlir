// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// expected: 1 4 1
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 1 4 4
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+loop-results+nest+peel-front+scf.for
// variant of: peel-front-runs-empty-loop
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %result:2 = scf.for %i = %c1 to %c4 step %c1 iter_args(%carried = %c1, %carried_0 = %c1) -> (index, index) {
      vector.print %carried_0 : index
      %result_1 = scf.for %j = %carried to %c4 step %c1 iter_args(%carried_2 = %c1) -> (index) {
        scf.yield %c4 : index
      }
      scf.yield %result_1, %result_1 : index, index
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
