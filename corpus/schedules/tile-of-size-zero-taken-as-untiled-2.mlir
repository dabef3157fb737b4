// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.tile_reduction_using_forall/mlir::linalg::computeTileSizes
// variant of: tile-of-size-zero-taken-as-untiled
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2x2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2x1x1xi32>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<0> : tensor<1x2x2x2x1xi32>
    %extract_slice = tensor.extract_slice %cst_1[%c0, %c0, %c0, %c0, 0] [%c0, %c0, 1, 1, 1] [1, 1, 1, 1, 1] : tensor<1x2x2x2x1xi32> to tensor<?x?x1x1x1xi32>
    %extract_slice_2 = tensor.extract_slice %cst_0[%c0, %c0, 0, 0, 0] [1, %c0, 2, 1, 1] [1, 1, 1, 1, 1] : tensor<2x2x2x1x1xi32> to tensor<1x?x2x1x1xi32>
    %extract_slice_3 = tensor.extract_slice %cst[%c0, %c0, %c0, %c0, %c0] [%c0, %c0, 1, 1, %c0] [1, 1, 1, 1, 1] : tensor<1x2x2x2x2xi32> to tensor<?x?x1x1x?xi32>
    %conv_2d_nhwgc_gfhwc = linalg.conv_2d_nhwgc_gfhwc {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%extract_slice, %extract_slice_2 : tensor<?x?x1x1x1xi32>, tensor<1x?x2x1x1xi32>) outs(%extract_slice_3 : tensor<?x?x1x1x?xi32>) -> tensor<?x?x1x1x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwgc_gfhwc"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [6, 7] by num_threads = [0, 0, 0, 0, 0, 0, 3, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
