// corpus format: 1
// passes: builtin.module(fold-tensor-subset-ops,scf-forall-to-for)
// status: known
// pass: scf-forall-to-for
// kind: compiler-crash
// signature: compiler-crash/scf-forall-to-for/pass+loop-results+parallel
// variant of: forall-to-for-shared-outs
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %n_0: index, %x: i32, %tensor: tensor<3xindex>) -> (tensor<3xi32>, tensor<6xi32>, tensor<6xi32>) {
    %cst = arith.constant dense<0> : tensor<3x2xi32>
    %cst_1 = arith.constant dense<0> : tensor<3xi32>
    %cst_2 = arith.constant dense<0> : tensor<1xi32>
    %collapse_shape = tensor.collapse_shape %cst [[0, 1]] : tensor<3x2xi32> into tensor<6xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %cst_1) -> (tensor<3xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst_2 into %carried[%i] [1] [1] : tensor<1xi32> into tensor<3xi32>
      }
    }
    %result_3 = scf.forall (%i) in (0) shared_outs(%carried = %result) -> (tensor<3xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %result_3, %collapse_shape, %collapse_shape : tensor<3xi32>, tensor<6xi32>, tensor<6xi32>
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<3xindex>
    %result:3 = call @f0(%c1, %c0, %c0_i32, %cst) : (index, index, i32, tensor<3xindex>) -> (tensor<3xi32>, tensor<6xi32>, tensor<6xi32>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-tensor-subset-ops,scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
