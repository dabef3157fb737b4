// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+dynamic+rank-reducing+tensor.insert_slice+tensor.pad
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%tensor: tensor<?x?xi32>) -> tensor<?x3x3xi32> {
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %pad = tensor.pad %tensor low[%c0, 0] high[%c0, 0] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %c0_i32 : i32
    } : tensor<?x?xi32> to tensor<2x?xi32>
    %empty = tensor.empty(%c1) : tensor<?x3x3xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<?x3x3xi32>) -> tensor<?x3x3xi32>
    %insert_slice = tensor.insert_slice %pad into %filled[%c0, %c0, 1] [1, 2, %c2] [1, 1, 1] : tensor<2x?xi32> into tensor<?x3x3xi32>
    return %insert_slice : tensor<?x3x3xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cast = tensor.cast %cst : tensor<2x2xi32> to tensor<?x?xi32>
    %result = call @f1(%cast) : (tensor<?x?xi32>) -> tensor<?x3x3xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
