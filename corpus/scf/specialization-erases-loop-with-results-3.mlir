// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-for-loop-specialization/scf.for
// intermittent: yes
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @f0(%x: i32, %x_0: i32) -> i32 {
    %c1 = arith.constant 1 : index
    %min = affine.min #map()
    %result = scf.for %i = %c1 to %min step %c1 iter_args(%carried = %x) -> (i32) {
      scf.yield %x_0 : i32
    }
    return %result : i32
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
