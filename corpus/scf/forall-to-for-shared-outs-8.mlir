// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+dynamic+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%tensor: tensor<?xf32>) -> tensor<?xf32> {
    %result = scf.forall (%i) in (1) shared_outs(%carried = %tensor) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
      }
    }
    return %result : tensor<?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
