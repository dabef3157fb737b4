// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.tensor.make_loop_independent/null-operand+loop+tensor.pad
// variant of: independent-tensor-op-replaced-by-itself
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %c0_i32 = arith.constant 0 : i32
    scf.for %i = %c1 to %c2 step %c1 {
      %pad = tensor.pad %cst low[%c1] high[0] {
      ^bb0(%n: index):
        tensor.yield %c0_i32 : i32
      } : tensor<1xi32> to tensor<?xi32>
      %element = tensor.extract %pad[%i] : tensor<?xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step6})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
