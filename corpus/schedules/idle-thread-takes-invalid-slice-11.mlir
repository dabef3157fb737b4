// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+dynamic+linalg.pack+of-index+tensor.reshape
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1() -> tensor<?xindex> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant dense<0> : tensor<5x1xindex>
    %cst_0 = arith.constant dense<6> : tensor<1xindex>
    %empty = tensor.empty(%c3, %c1, %c2, %c1) : tensor<?x?x?x?xindex>
    %pack = linalg.pack %cst padding_value(%c0 : index) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [%c2, %c1] into %empty : tensor<5x1xindex> -> tensor<?x?x?x?xindex>
    %reshape = tensor.reshape %pack(%cst_0) : (tensor<?x?x?x?xindex>, tensor<1xindex>) -> tensor<?xindex>
    return %reshape : tensor<?xindex>
  }
  func.func @main() {
    %result = call @f1() : () -> tensor<?xindex>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
