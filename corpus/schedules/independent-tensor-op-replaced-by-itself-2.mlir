// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.tensor.make_loop_independent/null-operand+dynamic+empty-loop+loop+loop-results+step
// variant of: independent-tensor-op-replaced-by-itself
// wrong on: 22
// found by: fuzzing
module {
  memref.global "private" @input1 : memref<index> = dense<1>
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.get_global @input1 : memref<index>
    %element = memref.load %buffer[] : memref<index>
    %empty = tensor.empty(%element) : tensor<?xi32>
    %result = scf.for %i = %element to %c0 step %element iter_args(%carried = %empty) -> (tensor<?xi32>) {
      %empty_0 = tensor.empty(%element) {target} : tensor<?xi32>
      scf.yield %empty_0 : tensor<?xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
