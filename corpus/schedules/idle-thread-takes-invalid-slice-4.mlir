// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: out-of-bounds
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+dynamic+linalg.generic+map-division+out-of-bounds
// variant of: idle-thread-takes-invalid-slice
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 mod 3)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func private @f1(%tensor: tensor<?xf32>, %tensor_0: tensor<?xf32>) -> tensor<?xf32> {
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%tensor : tensor<?xf32>) outs(%tensor_0 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?xf32>
    return %generic : tensor<?xf32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c0) : tensor<?xf32>
    %result = call @f1(%empty, %empty) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
