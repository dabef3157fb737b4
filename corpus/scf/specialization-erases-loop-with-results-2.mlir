// corpus format: 1
// passes: builtin.module(scf-for-loop-specialization)
// status: known
// pass: scf-for-loop-specialization
// kind: invalid-ir
// signature: compiler-crash/scf-for-loop-specialization/pass+affine.min+branch+loop+loop-results+step
// variant of: specialization-erases-loop-with-results
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func private @f0(%n: index, %x: i32) {
    cf.br ^bb1(%x : i32)
  ^bb1(%x_0: i32):  // 2 preds: ^bb0, ^bb1
    %min = affine.min #map()
    %result = scf.for %i = %n to %min step %n iter_args(%carried = %x) -> (i32) {
      scf.yield %x : i32
    }
    cf.br ^bb1(%result : i32)
  ^bb2:  // no predecessors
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
