// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 44
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 35
// signature: miscompile/transform-interpreter/transform.structured.tile_using_forall+linalg.generic+map-division+map-sum
// variant of: tile-shifts-mod-or-division-subscript
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0 floordiv 2, d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %cst = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01], [3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01]]> : tensor<5x9xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<9x1xf32>
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst : tensor<5x9xf32>) outs(%cst_0 : tensor<9x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<9x1xf32>
    %element = tensor.extract %generic[%c8, %c0] : tensor<9x1xf32>
    vector.print %element : f32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
