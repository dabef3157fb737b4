// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.fuse_into_containing_op/mlir::linalg::computeTileSizes
// variant of: tile-of-size-zero-taken-as-untiled
// wrong on: 22
// found by: fuzzing
func.func @peek(%t: tensor<6xi32>, %v: i32) {
  %full = linalg.fill ins(%v : i32) outs(%t : tensor<6xi32>) -> tensor<6xi32>
  scf.forall (%i) in (3) {
    %none = tensor.extract_slice %full[%i] [0] [1] : tensor<6xi32> to tensor<0xi32>
  }
  return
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
