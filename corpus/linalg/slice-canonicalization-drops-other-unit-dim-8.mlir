// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: miscompile/canonicalize/OpWithOffsetSizesAndStridesConstantArgumentFolder+rank-reducing+strides
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[[[0, 1, 2], [3, 4, 5]]], [[[6, 7, 8], [9, 10, 11]]], [[[12, 13, 14], [15, 16, 17]]]]> : tensor<3x1x2x3xi32>
    %extract_slice = tensor.extract_slice %cst[0, %c0, 0, %c1] [3, 1, 2, 1] [1, 1, 1, 2] : tensor<3x1x2x3xi32> to tensor<3x1x2xi32>
    %element = tensor.extract %extract_slice[%c0, %c0, %c0] : tensor<3x1x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.tiling_canonicalization
      } : !transform.any_op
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
