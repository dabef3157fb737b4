// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 5
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.fuse+linalg.generic
// contested: a reduction loop is tiled, and nothing says who must keep the producer of its accumulator out of that loop
// wrong on: 22
// why: The producer of an accumulator is fused into a tiled reduction loop, so each iteration discards the sum so far.
// report: https://github.com/llvm/llvm-project/issues/58398
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<1.000000e+00> : tensor<5x5xf32>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<5xf32>
    %filled = linalg.fill ins(%cst_0 : f32) outs(%cst_1 : tensor<5xf32>) -> tensor<5xf32>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%cst : tensor<5x5xf32>) outs(%filled : tensor<5xf32>) {
    ^bb0(%in: f32, %out: f32):
      %sum = arith.addf %out, %in : f32
      linalg.yield %sum : f32
    } -> tensor<5xf32>
    %element = tensor.extract %generic[%c0] : tensor<5xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
