// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.tile_using_for/expected-dimension-of-collapsed-type-to-be-dynamic-since-one
// variant of: tiled-pad-changes-result-type
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %pad = tensor.pad %cst low[%c0] high[2] {
    ^bb0(%n: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1xi32> to tensor<?xi32>
    %expand_shape = tensor.expand_shape %pad [[0, 1]] output_shape [1, %c3] : tensor<?xi32> into tensor<1x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
