// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: uninitialized-read
// signature: miscompile/transform-interpreter/transform.structured.fuse_into_containing_op+loop-results+scf.forall+uninitialized-read
// contested: the producer starts a value that the loop carries, and nothing says who must keep it out of that loop
// variant of: fuse-into-drops-rest-of-shared-output
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty() : tensor<2x2xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<2x2xi32>) -> tensor<2x2xi32>
    %result = scf.forall (%i) in (1) shared_outs(%carried = %filled) -> (tensor<2x2xi32>) {
      %extract_slice = tensor.extract_slice %carried[%i, 0] [1, 2] [1, 1] : tensor<2x2xi32> to tensor<1x2xi32>
      scf.forall.in_parallel {
      }
    } {other}
    %element = tensor.extract %result[%c0, %c0] : tensor<2x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} in %arg0 : (!transform.any_op) -> !transform.any_op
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
