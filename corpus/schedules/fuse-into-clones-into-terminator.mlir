// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.fuse_into_containing_op/expected-only-ParallelCombiningOpInterface-ops
// wrong on: 22
// why: The producer is cloned right before its user, even if that is a tensor.parallel_insert_slice inside scf.forall.in_parallel, which may hold no other ops.
// found by: fuzzing
func.func @spread(%t: tensor<1xi32>, %out: tensor<6xi32>, %v: i32) -> tensor<6xi32> {
  %one = linalg.fill ins(%v : i32) outs(%t : tensor<1xi32>) -> tensor<1xi32>
  %r = scf.forall (%i) in (6) shared_outs(%o = %out) -> tensor<6xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %o[%i] [1] [1] : tensor<1xi32> into tensor<6xi32>
    }
  }
  return %r : tensor<6xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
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
