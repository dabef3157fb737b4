// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+empty-loop+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result = scf.forall (%i) in (0) shared_outs(%carried = %cst) -> (tensor<1xi32>) {
      scf.forall.in_parallel {
      }
    }
    %alloc_tensor = bufferization.alloc_tensor() copy(%result) : tensor<1xi32>
    return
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
