// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+loop+loop-results+step
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @f0(%n: index) -> index {
    %min = affine.min #map()
    %result = scf.for %i = %n to %min step %n iter_args(%carried = %n) -> (index) {
      scf.yield %n : index
    }
    return %result : index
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
