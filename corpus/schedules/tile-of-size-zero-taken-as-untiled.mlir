// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.split/mlir::linalg::computeTileSizes
// wrong on: 22
// why: Likely computeTileSizes takes a tile whose size is the constant 0 for an untiled loop, and looks its size up in an empty list of bounds.
// found by: fuzzing
#map = affine_map<(d0) -> (d0 ceildiv 3)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func private @f0(%tensor: tensor<1xi32>) {
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%tensor : tensor<1xi32>) outs(%tensor : tensor<1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tile_sizes, %chunk_sizes = transform.structured.continuous_tile_sizes %0 {dimension = 0 : i64, target_size = 4 : i64} : (!transform.any_op) -> !transform.param<i64>
      %1 = transform.structured.split %0 after %chunk_sizes  {dimension = 0 : i64, multiway} : !transform.any_op, !transform.param<i64>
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
