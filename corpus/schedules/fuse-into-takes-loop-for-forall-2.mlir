// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.fuse_into_containing_op/mlir::transform::FuseIntoContainingOp::apply
// variant of: fuse-into-takes-loop-for-forall
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cst : tensor<1x2xi32>) {
    ^bb0(%out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1x2xi32>
    %unpack = linalg.unpack %generic inner_dims_pos = [0] inner_tiles = [2] into %cst_0 {target} : tensor<1x2xi32> -> tensor<2xi32>
    scf.for %i = %c0 to %c1 step %c1 {
      %sum = arith.addi %generic, %generic : tensor<1x2xi32>
    }
    scf.for %i = %c0 to %c1 step %c1 {
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %2:3 = transform.split_handle %1 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %2#0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
