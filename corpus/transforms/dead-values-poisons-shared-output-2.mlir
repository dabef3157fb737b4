// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+empty-loop+loop-results+scf.forall
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %result = scf.forall (%i, %j) in (0, 0) shared_outs(%carried = %cst) -> (tensor<1x1xi32>) {
      scf.forall.in_parallel {
      }
    }
    %element = tensor.extract %result[%c0, %c0] : tensor<1x1xi32>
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
