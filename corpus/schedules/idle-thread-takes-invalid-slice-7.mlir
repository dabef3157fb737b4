// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+linalg.pack
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x1x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1x1xi32>
    %pack = linalg.pack %cst padding_value(%c0_i32 : i32) inner_dims_pos = [1] inner_tiles = [1] into %cst_0 : tensor<1x1xi32> -> tensor<1x1x1xi32>
    return %pack : tensor<1x1x1xi32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1x1x1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
