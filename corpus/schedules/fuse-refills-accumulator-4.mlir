// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// expected: 3
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.fuse+linalg.contract
// contested: a reduction loop is tiled, and nothing says who must keep the producer of its accumulator out of that loop
// variant of: fuse-refills-accumulator
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<1> : tensor<3x3x3xi32>
    %cst_1 = arith.constant dense<1> : tensor<3x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %pad = tensor.pad %cst low[0, 0] high[2, 1] {
    ^bb0(%n: index, %n_2: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x2xi32> to tensor<3x3xi32>
    %contract = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%cst_0, %cst_1 : tensor<3x3x3xi32>, tensor<3x3xi32>) outs(%pad : tensor<3x3xi32>) -> tensor<3x3xi32>
    %element = tensor.extract %contract[%c0, %c0] : tensor<3x3xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.contract"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
