// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.tile_using_forall/mlir::transform::tileToForallOpImpl
// wrong on: 22
// why: Likely tileToForallOpImpl uses the scf.forall although none is made when every tile size is 0.
// found by: fuzzing
module {
  func.func private @f1(%x: i32) {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<1x1xi32>
    %reduce:2 = linalg.reduce ins(%cst_0, %cst_0 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%cst, %cst : tensor<i32>, tensor<i32>) dimensions = [0, 1] 
      (%in: i32, %in_1: i32, %init: i32, %init_2: i32) {
        linalg.yield %x, %x : i32, i32
      }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
