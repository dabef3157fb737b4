// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.tile_using_forall/expected-type-to-be-or-a-rank-reduced-version.
// variant of: tiled-pad-changes-result-type
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c4 = arith.constant 4 : index
    %cst = arith.constant dense<0> : tensor<1x1x1xi32>
    %pad = tensor.pad %cst low[1, 2, %c0] high[%c2, %c1, %c0] {
    ^bb0(%n: index, %n_0: index, %n_1: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x1x1xi32> to tensor<?x?x?xi32>
    %alloc_tensor = bufferization.alloc_tensor(%c4) : tensor<4x?x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<4x?x1xi32>) -> tensor<4x?x1xi32>
    %insert_slice = tensor.insert_slice %pad into %filled[0, 0, 0] [%c4, %c4, %c1] [1, 1, 1] : tensor<?x?x?xi32> into tensor<4x?x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [4, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
