// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.fuse_into_containing_op/does-not-dominate+linalg.generic+loop+loop-results+nest+parallel+tensor.extract_slice
// wrong on: 22
// why: When the producer has a user after the scf.forall, its tile is inserted into a new shared output even if it is defined in a nested region, where the terminator cannot see it.
// found by: fuzzing
func.func @spread(%t: tensor<6xi32>, %out: tensor<6xi32>, %v: i32) -> (tensor<6xi32>, tensor<6xi32>) {
  %full = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%t : tensor<6xi32>) {
  ^bb0(%o: i32):
    linalg.yield %v : i32
  } -> tensor<6xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant dense<0> : tensor<1xi32>
  %r = scf.forall (%i) in (6) shared_outs(%o = %out) -> tensor<6xi32> {
    %sum = scf.for %j = %c0 to %c2 step %c1 iter_args(%acc = %zero) -> tensor<1xi32> {
      %one = tensor.extract_slice %full[%i] [1] [1] : tensor<6xi32> to tensor<1xi32>
      %next = arith.addi %acc, %one : tensor<1xi32>
      scf.yield %next : tensor<1xi32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %sum into %o[%i] [1] [1] : tensor<1xi32> into tensor<6xi32>
    }
  }
  return %r, %full : tensor<6xi32>, tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %fused, %new = transform.structured.fuse_into_containing_op %t into %loop : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
