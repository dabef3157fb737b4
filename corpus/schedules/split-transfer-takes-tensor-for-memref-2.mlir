// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.apply_patterns.vector.split_transfer_full_partial/VectorTransferFullPartialRewriter+vector.transfer_read
// variant of: split-transfer-takes-tensor-for-memref
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%x: i32, %tensor: tensor<?xi32>, %n: index) -> vector<1xi32> {
    %transfer_read = vector.transfer_read %tensor[%n], %x : tensor<?xi32>, vector<1xi32>
    return %transfer_read : vector<1xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
      } : !transform.any_op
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
