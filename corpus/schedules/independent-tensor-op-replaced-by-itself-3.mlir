// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step8})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.tensor.make_loop_independent/null-operand+loop+step+tensor.extract_slice+tensor.pad
// variant of: independent-tensor-op-replaced-by-itself
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<0> : tensor<3x3x3x3x1xi32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    scf.for %i = %c0 to %c2 step %c2 {
      %extract_slice = tensor.extract_slice %cst[%c0, 0, %c0, %c0, %i] [3, 3, %i, 3, %c2] [1, 1, 1, 1, 1] : tensor<3x3x3x3x1xi32> to tensor<3x3x?x3x?xi32>
      %pad = tensor.pad %extract_slice low[0, 0, 0, 0, 0] high[0, 0, 0, 0, 0] {
      ^bb0(%n: index, %n_0: index, %n_1: index, %n_2: index, %n_3: index):
        tensor.yield %c0_i32 : i32
      } : tensor<3x3x?x3x?xi32> to tensor<3x3x?x3x2xi32>
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%pad : tensor<3x3x?x3x2xi32>) -> tensor<3x3x?x3x2xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step8(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
