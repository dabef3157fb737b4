// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.bufferize_to_allocation+tensor.pad
// variant of: allocation-takes-constant-size-for-value
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %c0 = arith.constant 0 : index
    %alloc_tensor = bufferization.alloc_tensor() : tensor<3x3xi32>
    %pad = tensor.pad %alloc_tensor low[0, 0] high[%c0, %c0] {
    ^bb0(%n: index, %n_0: index):
      tensor.yield %c-1_i32 : i32
    } : tensor<3x3xi32> to tensor<?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step9(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step9})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
