// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+linalg.generic+map-division+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d1 * 2, d0 mod 3)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<7x1xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<4x1xf32>
    %cst_1 = arith.constant 0.000000e+00 : f32
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst : tensor<7x1xf32>) outs(%cst_0 : tensor<4x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst_1 : f32
    } -> tensor<4x1xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [3, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
