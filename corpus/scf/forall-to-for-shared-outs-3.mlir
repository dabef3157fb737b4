// corpus format: 1
// passes: builtin.module(scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+dynamic+loop-results+parallel+tensor.reshape
// variant of: forall-to-for-shared-outs
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<[4, 1]> : tensor<2xindex>
    %empty = tensor.empty(%c2) : tensor<2x?xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<2x?xi32>) -> tensor<2x?xi32>
    %result = scf.forall (%i, %j) = (%c2, %c0) to (3, 1) step (1, 1) shared_outs(%carried = %filled) -> (tensor<2x?xi32>) {
      scf.forall.in_parallel {
      }
    }
    %reshape = tensor.reshape %result(%cst) : (tensor<2x?xi32>, tensor<2xindex>) -> tensor<?x1xi32>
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
