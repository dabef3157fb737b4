// corpus format: 1
// passes: builtin.module(inline{max-iterations=1})
// status: known
// pass: inline
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldTensorCastOfOutputIntoForallOp+dynamic+loop-results+of-index
// variant of: forall-cast-folding-redirects-inserts
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1() -> index {
    %cst = arith.constant dense<0> : tensor<1xindex>
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant dense<0> : tensor<3xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<?xindex>
    %result:2 = scf.forall (%i) in (%c1) shared_outs(%carried = %cst_0, %carried_1 = %empty) -> (tensor<3xi32>, tensor<?xindex>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %cst into %carried_1[%c0] [1] [1] : tensor<1xindex> into tensor<?xindex>
      }
    }
    %element = tensor.extract %result#0[%c2] : tensor<3xi32>
    %cast = arith.index_cast %element : i32 to index
    return %cast : index
  }
  func.func @main() {
    %result = call @f1() : () -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{max-iterations=1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
