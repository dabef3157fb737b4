// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+dynamic+loop-results+parallel+tensor.extract_slice
// variant of: forall-to-for-shared-outs
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%tensor: tensor<?xi32>) {
    %result = scf.forall (%i) in (1) shared_outs(%carried = %tensor) -> (tensor<?xi32>) {
      scf.forall.in_parallel {
      }
    }
    %extract_slice = tensor.extract_slice %result[0] [2] [1] : tensor<?xi32> to tensor<2xi32>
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
