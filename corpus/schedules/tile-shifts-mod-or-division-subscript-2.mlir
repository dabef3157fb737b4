// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_for+dynamic+linalg.generic+map-division+out-of-bounds
// variant of: tile-shifts-mod-or-division-subscript
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 mod 3)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func private @f1(%tensor: tensor<?xf32>, %tensor_0: tensor<?xf32>) -> tensor<?xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%tensor : tensor<?xf32>) outs(%tensor_0 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst : f32
    } -> tensor<?xf32>
    return %generic : tensor<?xf32>
  }
  func.func @main() {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %empty = tensor.empty(%c3) : tensor<?xf32>
    %empty_0 = tensor.empty(%c4) : tensor<?xf32>
    %result = call @f1(%empty, %empty_0) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
