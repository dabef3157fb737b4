// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: invalid-ir
// signature: compiler-crash/scf-forall-to-for/scf.forall
// variant of: forall-to-for-shared-outs
// wrong on: 19 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func @f1(%n: index, %tensor: tensor<2x2xindex>) -> tensor<2x2xindex> {
    %result = scf.forall (%i) in (1) shared_outs(%carried = %tensor) -> (tensor<2x2xindex>) {
      %extract_slice = tensor.extract_slice %carried[%n, 0] [1, 2] [1, 1] : tensor<2x2xindex> to tensor<1x2xindex>
      scf.forall.in_parallel {
      }
    }
    %result_0 = scf.forall (%i, %j) = (0, -1) to (1, 0) step (1, 1) shared_outs(%carried = %result) -> (tensor<2x2xindex>) {
      scf.forall.in_parallel {
      }
    }
    return %result_0 : tensor<2x2xindex>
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
