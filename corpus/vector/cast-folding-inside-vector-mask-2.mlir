// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldTensorCastProducerOp+dynamic+masked
// variant of: cast-folding-inside-vector-mask
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<2x2xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
    %extract_slice = tensor.extract_slice %cst_1[0, %c0] [2, %c1] [1, 1] : tensor<2x2xf32> to tensor<2x?xf32>
    %mask = vector.mask %cst { vector.transfer_write %cst_0, %extract_slice[%c0, %c0] {in_bounds = [true, true]} : vector<2x2xf32>, tensor<2x?xf32> } : vector<2x2xi1> -> tensor<2x?xf32>
    %element = tensor.extract %mask[%c0, %c0] : tensor<2x?xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.canonicalization
      } : !transform.any_op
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
