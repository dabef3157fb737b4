// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step7})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.pad_tiling_interface/offset-is-out-of-bounds
// variant of: bufferize-concat-with-empty-input
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x1x2x1xi32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x2x2x2x1xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2x1x1x1xi32>
    %extract_slice = tensor.extract_slice %cst_1[%c0, %c0, 0, %c0, 0] [2, %c0, 1, %c0, 1] [1, 1, 1, 1, 1] : tensor<2x2x1x1x1xi32> to tensor<2x?x1x?x1xi32>
    %extract_slice_2 = tensor.extract_slice %cst_0[%c0, 0, %c0, %c0, %c0] [2, 2, %c0, 2, %c0] [1, 1, 1, 1, 1] : tensor<2x2x2x2x1xi32> to tensor<2x2x?x2x?xi32>
    %batch_mmt4d = linalg.batch_mmt4d ins(%cst, %extract_slice : tensor<2x2x1x2x1xi32>, tensor<2x?x1x?x1xi32>) outs(%extract_slice_2 : tensor<2x2x?x2x?xi32>) -> tensor<2x2x?x2x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step7(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_mmt4d"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step7})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
