// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.index+linalg.reduce+of-index
// variant of: pack-keeps-linalg-index
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2x2xindex>
    %cst_0 = arith.constant dense<0> : tensor<2x2xindex>
    %reduce = linalg.reduce ins(%cst : tensor<2x2x2xindex>) outs(%cst_0 : tensor<2x2xindex>) dimensions = [0] 
      (%in: index, %init: index) {
        %index = linalg.index 2 : index
        linalg.yield %index : index
      }
    %element = tensor.extract %reduce[%c1, %c1] : tensor<2x2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 1, 3] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
