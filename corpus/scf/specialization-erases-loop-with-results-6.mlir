// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+empty-loop+loop+loop-results+nest
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %c1) -> (index) {
      %min = affine.min #map()
      %result_0 = scf.for %j = %c1 to %min step %c1 iter_args(%carried_1 = %carried) -> (index) {
        scf.yield %c1 : index
      }
      scf.yield %result_0 : index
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
