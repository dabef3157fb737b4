// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.tile_using_for/wrong-type+tensor.pad
// wrong on: 22
// why: Tiling a tensor.pad whose dynamic result size folds to a constant replaces it with a value of a more static type, without a cast.
// found by: fuzzing
module {
  func.func private @f0(%x: i32) -> tensor<10x?xi32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<6x1xi32>
    %pad = tensor.pad %cst low[2, %c0] high[2, 0] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %x : i32
    } : tensor<6x1xi32> to tensor<10x?xi32>
    return %pad : tensor<10x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
