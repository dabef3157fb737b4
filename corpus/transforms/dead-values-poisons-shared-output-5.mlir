// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/RemoveDeadValues::runOnOperation
// variant of: dead-values-poisons-shared-output
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%tensor: tensor<1xi32>) -> tensor<1xi32> {
    %result = scf.forall (%i) in (1) shared_outs(%carried = %tensor) -> (tensor<1xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %result : tensor<1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result = call @f1(%cst) : (tensor<1xi32>) -> tensor<1xi32>
    %element = tensor.extract %result[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
