// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1xi32> {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst) -> (tensor<1xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %result : tensor<1xi32>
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
