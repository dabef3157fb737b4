// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/FoldTensorCastOfOutputIntoForallOp+dynamic+loop-results+step
// variant of: forall-cast-folding-redirects-inserts
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<1> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<3x3x2x2xi32>
    %extract_slice = tensor.extract_slice %cst_0[%c0, 0, %c0, 0] [1, %c3, %c2, 2] [1, 1, 1, 1] : tensor<3x3x2x2xi32> to tensor<?x?x2xi32>
    %result:2 = scf.forall (%i, %j, %k) = (0, 0, 0) to (%c3, %c2, 1) step (%c3, %c3, %c3) shared_outs(%carried = %extract_slice, %carried_1 = %extract_slice) -> (tensor<?x?x2xi32>, tensor<?x?x2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst into %carried_1[%c0, %c0, %c0] [1, 2, 2] [1, 1, 1] : tensor<1x2x2xi32> into tensor<?x?x2xi32>
      }
    }
    %element = tensor.extract %result#1[%c0, %c0, %c0] : tensor<?x?x2xi32>
    vector.print %element : i32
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
