// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style+linalg.generic+tensor.pad
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0x4B7FFFFF : f32
    %cst_0 = arith.constant dense<0x4B7FFFFF> : tensor<2x4x2xf32>
    %empty = tensor.empty(%c2) : tensor<?x4x2xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_0, %cst_0 : tensor<2x4x2xf32>, tensor<2x4x2xf32>) outs(%empty : tensor<?x4x2xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      linalg.yield %cst : f32
    } -> tensor<?x4x2xf32>
    %pad = tensor.pad %generic low[1, 1, 0] high[1, %c0, 2] {
    ^bb0(%n: index, %n_1: index, %n_2: index):
      tensor.yield %cst : f32
    } : tensor<?x4x2xf32> to tensor<?x?x4xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
