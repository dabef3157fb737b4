// corpus format: 1
// passes: builtin.module(scf-parallel-loop-specialization)
// status: known
// pass: scf-parallel-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-parallel-loop-specialization/pass+affine.min+loop-results+parallel+step
// variant of: specialization-erases-loop-with-results
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @f1(%n: index, %n_0: index, %x: i32) -> i32 {
    %min = affine.min #map()
    %result = scf.parallel (%i) = (%n) to (%min) step (%n_0) init (%x) -> i32 {
      scf.reduce(%x : i32) {
      ^bb0(%x_1: i32, %x_2: i32):
        scf.reduce.return %x : i32
      }
    }
    return %result : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-specialization)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
