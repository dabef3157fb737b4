// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.index+linalg.map+of-index
// variant of: pack-keeps-linalg-index
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2x2x2xindex>
    %map = linalg.map ins(%cst, %cst, %cst : tensor<2x2x2x2xindex>, tensor<2x2x2x2xindex>, tensor<2x2x2x2xindex>) outs(%cst : tensor<2x2x2x2xindex>)
      (%in: index, %in_0: index, %in_1: index, %init: index) {
        %index = linalg.index 1 : index
        linalg.yield %index : index
      }
    %element = tensor.extract %map[%c1, %c1, %c1, %c1] : tensor<2x2x2x2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [3, 3, 4, 2] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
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
