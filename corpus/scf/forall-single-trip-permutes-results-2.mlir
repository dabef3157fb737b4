// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0 1
// status: known
// pass: remove-dead-values
// kind: wrong-result
// actual: 1 0
// signature: miscompile/canonicalize/ForallOpSingleOrZeroIterationDimsFolder+dynamic+loop-results
// variant of: forall-single-trip-permutes-results
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %empty = tensor.empty(%c1) : tensor<?xi32>
    %result:2 = scf.forall (%i) in (%c1) shared_outs(%carried = %empty, %carried_2 = %empty) -> (tensor<?xi32>, tensor<?xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst into %carried_2[%c0] [1] [1] : tensor<1xi32> into tensor<?xi32>
        tensor.parallel_insert_slice %cst_0 into %carried[%c0] [1] [1] : tensor<1xi32> into tensor<?xi32>
      }
    }
    %element = tensor.extract %result#0[%c0] : tensor<?xi32>
    vector.print %element : i32
    %element_1 = tensor.extract %result#1[%c0] : tensor<?xi32>
    vector.print %element_1 : i32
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
