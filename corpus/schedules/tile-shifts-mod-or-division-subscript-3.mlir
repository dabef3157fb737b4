// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_for+linalg.generic+map-division+out-of-bounds
// variant of: tile-shifts-mod-or-division-subscript
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0 mod 3, d1 ceildiv 3)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<2x2xf32>
    %buffer_0 = memref.alloc() : memref<2x4xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%buffer : memref<2x2xf32>) outs(%buffer_0 : memref<2x4xf32>) attrs =  {target} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
