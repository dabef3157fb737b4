// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+loop-results+parallel+tensor.extract_slice
// variant of: forall-to-for-shared-outs
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1x2x3xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst) -> (tensor<1x1x2x3xi32>) {
      %extract_slice = tensor.extract_slice %carried[%c0, 0, 0, 0] [%c0, 1, 2, 3] [1, 1, 1, 1] : tensor<1x1x2x3xi32> to tensor<?x1x2x3xi32>
      scf.forall.in_parallel {
      }
    }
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
