// corpus format: 1
// passes: builtin.module(sccp)
// expected: 1
// status: known
// pass: sccp
// kind: wrong-result
// actual: 0
// signature: miscompile/dataflow/pass+loop-results+nest+scf.for+scf.forall
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %result = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %cst_0) -> (tensor<1xf32>) {
      %result_1 = scf.forall (%j) in (1) shared_outs(%carried_2 = %cst) -> (tensor<1xf32>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %result_1 : tensor<1xf32>
    }
    %element = tensor.extract %result[%c0] : tensor<1xf32>
    vector.print %element : f32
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
