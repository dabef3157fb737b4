// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+loop+loop-results+nest
// wrong on: 16 17 19 20 21 22
// why: specializeForLoopForUnrolling clones the loop into both arms of an scf.if without results, then erases it though its results are still used.
// on main: open
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func private @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %false) -> (i1) {
      %min = affine.min #map()
      %result_0 = scf.for %j = %c0 to %min step %c1 iter_args(%carried_1 = %false) -> (i1) {
        scf.yield %false : i1
      }
      scf.yield %result_0 : i1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
