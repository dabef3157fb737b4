// corpus format: 1
// passes: builtin.module(sccp)
// expected: 1
// status: known
// pass: sccp
// kind: wrong-result
// actual: 0
// signature: miscompile/dataflow/pass+branch+loop-results+parallel
// variant of: dead-values-poisons-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%flag: i1) -> tensor<1xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %result = scf.forall (%i) = (-1) to (0) step (1) shared_outs(%carried = %cst) -> (tensor<1xi32>) {
      scf.forall.in_parallel {
      }
    }
    cf.cond_br %flag, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %result : tensor<1xi32>
  ^bb2:  // pred: ^bb0
    return %cst_0 : tensor<1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %result = call @f1(%true) : (i1) -> tensor<1xi32>
    %element = tensor.extract %result[%c0] : tensor<1xi32>
    vector.print %element : i32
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
