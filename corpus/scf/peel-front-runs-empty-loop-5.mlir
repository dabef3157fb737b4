// corpus format: 1
// passes: builtin.module(scf-for-loop-peeling{peel-front=true})
// expected: 0
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 1
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+loop-results+nest+peel-front+scf.for+step
// variant of: peel-front-runs-empty-loop
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c2 = arith.constant 2 : index
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %result:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%carried = %false, %carried_0 = %false) -> (i1, i1) {
      %result_1:2 = scf.for %j = %c0 to %i step %c2 iter_args(%carried_2 = %carried, %carried_3 = %carried_0) -> (i1, i1) {
        scf.yield %true, %carried_2 : i1, i1
      }
      scf.yield %result_1#0, %result_1#1 : i1, i1
    }
    vector.print %result#1 : i1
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
