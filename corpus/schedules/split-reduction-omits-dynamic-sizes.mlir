// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step6})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.split_reduction/incorrect-number-of-dynamic-sizes-has-expected
// wrong on: 22
// why: splitReduction creates the tensor of partial results without sizes for the dynamic dimensions of the output.
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x3x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0> : tensor<1x1x2xi32>
    %extract_slice = tensor.extract_slice %cst[%c0, 0, %c0] [%c0, 3, %c0] [1, 1, 1] : tensor<1x3x1xi32> to tensor<?x3x?xi32>
    %extract_slice_1 = tensor.extract_slice %cst_0[%c0, %c0, %c0] [%c0, %c0, 2] [1, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extract_slice : tensor<?x3x?xi32>) outs(%extract_slice_1 : tensor<?x?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %sum = arith.addi %c0_i32, %out : i32
      linalg.yield %sum : i32
    } -> tensor<?x?x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step6(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
