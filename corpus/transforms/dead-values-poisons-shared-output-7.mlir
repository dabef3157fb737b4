// corpus format: 1
// passes: builtin.module(sccp)
// expected: 0
// status: known
// pass: sccp
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/pass+loop-results+nest+of-index+scf.for+scf.forall+tensor.expand_shape
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2xindex>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %c1) -> (index) {
      %result_0 = scf.forall (%j, %k) in (1, 1) shared_outs(%carried_1 = %cst) -> (tensor<2x2xindex>) {
        scf.forall.in_parallel {
        }
      }
      %expand_shape = tensor.expand_shape %result_0 [[0], [1, 2, 3]] output_shape [2, 2, 1, 1] : tensor<2x2xindex> into tensor<2x2x1x1xindex>
      %element = tensor.extract %expand_shape[%i, %c1, %c0, %c0] : tensor<2x2x1x1xindex>
      scf.yield %element : index
    }
    vector.print %result : index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
