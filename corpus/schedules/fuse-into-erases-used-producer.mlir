// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step8})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.fuse_into_containing_op/null-operand+conditional+loop+tensor.extract_slice+tensor.pad
// wrong on: 22
// why: The producer is cloned only if the parent of the slice is a loop, but the clone is erased whenever the containing op is one. For a slice in an scf.if, the producer itself is erased while it has users.
// found by: fuzzing
module {
  func.func private @f1(%x: i32) -> tensor<6xi32> {
    %cst = arith.constant dense<0> : tensor<5xi32>
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %cst low[0] high[1] {
    ^bb0(%n: index):
      tensor.yield %x : i32
    } {target} : tensor<5xi32> to tensor<6xi32>
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c1 step %c1 {
      scf.if %false {
      } else {
        %extract_slice = tensor.extract_slice %pad[%c0] [%i] [1] : tensor<6xi32> to tensor<?xi32>
      }
    }
    return %pad : tensor<6xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step8(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step8})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
