// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/FoldTensorCastOfOutputIntoForallOp+dynamic+loop-results
// wrong on: 17 19 20 21 22
// why: FoldTensorCastOfOutputIntoForallOp points the n-th parallel_insert_slice at the n-th shared output, whichever it wrote before.
// report: https://github.com/llvm/llvm-project/issues/172981
// on main: fixed https://github.com/llvm/llvm-project/pull/189162
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %cast = tensor.cast %cst : tensor<1xf32> to tensor<?xf32>
    %result:2 = scf.forall (%i) in (%c1) shared_outs(%carried = %cast, %carried_1 = %cast) -> (tensor<?xf32>, tensor<?xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst_0 into %carried_1[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      }
    }
    %element = tensor.extract %result#0[%c0] : tensor<?xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
