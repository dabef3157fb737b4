// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 8
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 3
// signature: miscompile/transform-interpreter/transform.structured.fuse_into_containing_op+loop-results+scf.forall
// contested: the producer starts a value that the loop carries, and nothing says who must keep it out of that loop
// wrong on: 22
// why: The producer of a shared output of an scf.forall is replaced by its own destination, so the elements that the loop does not write lose their values.
// found by: fuzzing
func.func @main() {
  %c4 = arith.constant 4 : index
  %eight = arith.constant 8 : i32
  %old = arith.constant dense<3> : tensor<5xi32>
  %full = linalg.fill ins(%eight : i32) outs(%old : tensor<5xi32>) -> tensor<5xi32>
  %r = scf.forall (%i) in (2) shared_outs(%o = %full) -> tensor<5xi32> {
    %one = tensor.extract_slice %o[%i] [1] [1] : tensor<5xi32> to tensor<1xi32>
    %twice = arith.addi %one, %one : tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twice into %o[%i] [1] [1] : tensor<1xi32> into tensor<5xi32>
    }
  }
  %last = tensor.extract %r[%c4] : tensor<5xi32>
  vector.print %last : i32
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
