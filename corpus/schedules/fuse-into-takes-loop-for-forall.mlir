// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.fuse_into_containing_op/mlir::getMixedValues
// wrong on: 22
// why: When the producer has a user after the containing op, replaceForAllWithNewSignature casts that op to scf.forall without a test, though it may be an scf.for.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @kernel(%n: index) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cst : tensor<1x2xi32>) {
    ^bb0(%out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1x2xi32>
    %result = scf.for %i = %n to %n step %n iter_args(%carried = %cst_0) -> (tensor<2xi32>) {
      %extract_slice = tensor.extract_slice %generic[%n, 0] [%n, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
      %unpack = linalg.unpack %extract_slice inner_dims_pos = [0] inner_tiles = [2] into %cst_0 : tensor<?x2xi32> -> tensor<2xi32>
      scf.yield %unpack : tensor<2xi32>
    } {other}
    %sum = arith.addi %generic, %generic : tensor<1x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match attributes {other} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %0 into %1 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
