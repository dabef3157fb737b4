// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: ( 2 3 -1 )
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: ( 2 -1 -1 )
// signature: miscompile/transform-interpreter/transform.apply_patterns.vector.materialize_masks/MaterializeTransferMask+permuted+vector.transfer_read
// wrong on: 22
// why: MaterializeTransferMask computes the mask from the last dimension of the base, whichever dimension the permutation map transfers.
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %t = arith.constant dense<[[1], [2], [3]]> : tensor<3x1xi32>
  %v = vector.transfer_read %t[%c1, %c0], %pad {permutation_map = affine_map<(d0, d1) -> (d0)>} : tensor<3x1xi32>, vector<3xi32>
  vector.print %v : vector<3xi32>
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.materialize_masks
    } : !transform.any_op
    transform.yield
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
