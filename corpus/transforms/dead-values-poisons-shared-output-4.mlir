// corpus format: 1
// passes: builtin.module(sccp)
// expected: 0
// status: known
// pass: sccp
// kind: wrong-result
// actual: 1
// signature: miscompile/sccp/scf.for
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %cast = tensor.cast %cst_0 : tensor<1x1xf32> to tensor<?x1xf32>
    %result = scf.for %i = %c1_i32 to %c2_i32 step %c1_i32 iter_args(%carried = %cst) -> (f32)  : i32 {
      %result_1 = scf.forall (%j) in (%c0) shared_outs(%carried_2 = %cast) -> (tensor<?x1xf32>) {
        scf.forall.in_parallel {
        }
      }
      %element = tensor.extract %result_1[%c0, %c0] : tensor<?x1xf32>
      scf.yield %element : f32
    }
    vector.print %result : f32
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
