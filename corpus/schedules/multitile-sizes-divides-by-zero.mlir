// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.multitile_sizes
// wrong on: 22
// why: The size of the dimension is divided by the number of tiles, which is 0 for a dynamic dimension that is empty.
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x3x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x1x2xi32>
    %c0 = arith.constant 0 : index
    %extract_slice = tensor.extract_slice %cst[%c0, 0, %c0] [%c0, 3, %c0] [1, 1, 1] : tensor<1x3x1xi32> to tensor<?x3x?xi32>
    %extract_slice_1 = tensor.extract_slice %cst_0[%c0, %c0, 0] [%c0, %c0, 2] [1, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%extract_slice : tensor<?x3x?xi32>) outs(%extract_slice_1 : tensor<?x?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<?x?x2xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %low_size, %high_size, %split_point = transform.structured.multitile_sizes %0 {dimension = 0 : i64, target_size = 3 : i64} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
