// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.pack+linalg.reduce+of-index
// contested: a reduction is padded with zeros, and nothing says who must check that they are neutral
// variant of: pack-pads-with-harmful-zeros
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xindex>
    %cst_0 = arith.constant dense<1> : tensor<1x1x1xindex>
    %reduce = linalg.reduce ins(%cst_0 : tensor<1x1x1xindex>) outs(%cst : tensor<1x1xindex>) dimensions = [2]  {target}
      (%in: index, %init: index) {
        linalg.yield %in : index
      }
    %element = tensor.extract %reduce[%c0, %c0] : tensor<1x1xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0, 3] : (!transform.any_op) -> !transform.any_op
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
