// corpus format: 1
// passes: builtin.module(scf-parallel-loop-specialization)
// expected: 0
// status: known
// pass: scf-parallel-loop-specialization
// kind: compiler-crash
// signature: compiler-crash/scf-parallel-loop-specialization/pass+affine.min+empty-loop+loop-results+parallel
// variant of: specialization-erases-loop-with-results
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %min = affine.min #map()
    %result = scf.parallel (%i) = (%c1) to (%min) step (%c1) init (%c0_i32) -> i32 {
      scf.reduce(%c0_i32 : i32) {
      ^bb0(%x: i32, %x_0: i32):
        scf.reduce.return %c0_i32 : i32
      }
    }
    vector.print %result : i32
    return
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
