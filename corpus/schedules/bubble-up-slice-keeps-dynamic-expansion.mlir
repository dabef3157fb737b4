// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.tensor.bubble_up_extract_slice/BubbleUpExtractSliceThroughExpandShape/expected-dimension-of-collapsed-type-to-be-dynamic-since-one
// wrong on: 22
// why: BubbleUpExtractSliceThroughExpandShape folds constant size operands into a static size for the new slice, but expands that slice to the old dynamic result type, which the verifier rejects.
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %extract_slice = tensor.extract_slice %cst_0[0, %c0] [%c1, 1] [1, 1] : tensor<1x1xi32> to tensor<?xi32>
    %result:2 = scf.forall (%i) in (%c1) shared_outs(%carried = %extract_slice, %carried_1 = %extract_slice) -> (tensor<?xi32>, tensor<?xi32>) {
      %pad = tensor.pad %cst low[%c0] high[2] {
      ^bb0(%n: index):
        tensor.yield %c0_i32 : i32
      } : tensor<1xi32> to tensor<?xi32>
      %expand_shape = tensor.expand_shape %pad [[0, 1]] output_shape [1, %c3] : tensor<?xi32> into tensor<1x?xi32>
      %extract_slice_2 = tensor.extract_slice %expand_shape[%i, %i] [%c1, 1] [1, 1] : tensor<1x?xi32> to tensor<?x1xi32>
      %element_3 = tensor.extract %extract_slice_2[%c0, %i] : tensor<?x1xi32>
      %filled = linalg.fill ins(%element_3 : i32) outs(%cst : tensor<1xi32>) -> tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %filled into %carried_1[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      }
    }
    %element = tensor.extract %result#0[%c0] : tensor<?xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.bubble_up_extract_slice
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
