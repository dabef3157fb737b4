// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4},transform-interpreter{entry-point=step7})
// expected: -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7 -7
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.structured.rewrite_in_destination_passing_style/mlir::tensor::getMixedSize
// variant of: pad-to-destination-style-takes-constant-for-value
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<[[[3.800000e+01, -1.600000e+01], [9.000000e+00, 1.900000e+01]], [[1.900000e+01, 5.300000e+01], [-1.600000e+01, -2.000000e+01]], [[5.900000e+01, 2.000000e+00], [3.500000e+01, -6.000000e+00]], [[4.900000e+01, 3.100000e+01], [-1.900000e+01, 1.700000e+01]]]> : tensor<4x2x2xf32>
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %cst_0 = arith.constant -7.000000e+00 : f32
    %pad = tensor.pad %cst low[2, 2, 0] high[0, 0, 2] {
    ^bb0(%n: index, %n_1: index, %n_2: index):
      tensor.yield %cst_0 : f32
    } : tensor<4x2x2xf32> to tensor<6x4x4xf32>
    %alloc_tensor = bufferization.alloc_tensor() : tensor<6x4x4xf32>
    %materialize_in_destination = bufferization.materialize_in_destination %pad in %alloc_tensor : (tensor<6x4x4xf32>, tensor<6x4x4xf32>) -> tensor<6x4x4xf32>
    %cast = tensor.cast %materialize_in_destination : tensor<6x4x4xf32> to tensor<?x?x?xf32>
    %insert_slice = tensor.insert_slice %cast into %cast[0, 0, %c0] [%c6, %c4, %c4] [1, 1, 1] : tensor<?x?x?xf32> into tensor<?x?x?xf32>
    scf.for %i = %c0 to %c6 step %c1 {
      scf.for %j = %c0 to %c4 step %c1 {
        %element = tensor.extract %insert_slice[%i, %c0, %j] : tensor<?x?x?xf32>
        vector.print %element : f32
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [0, 4, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @step7(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4},transform-interpreter{entry-point=step7})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
