// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.insert_slice_to_copy/expected-operand-rank-to-match-the-result-rank-of-indexing_map
// wrong on: 22
// why: The slice of the destination is extracted at full rank, so the linalg.copy from the source of a rank-reducing insert has operands of two ranks.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty(%c0) : tensor<?x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<?x1xi32>) -> tensor<?x1xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %filled) -> (tensor<?x1xi32>) {
      %extract_slice = tensor.extract_slice %carried[0, %c0] [%c0, 1] [1, 1] : tensor<?x1xi32> to tensor<?xi32>
      %filled_0 = linalg.fill ins(%c0_i32 : i32) outs(%extract_slice : tensor<?xi32>) -> tensor<?xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %filled_0 into %carried[0, %c0] [%c0, 1] [1, 1] : tensor<?xi32> into tensor<?x1xi32>
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.parallel_insert_slice"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
