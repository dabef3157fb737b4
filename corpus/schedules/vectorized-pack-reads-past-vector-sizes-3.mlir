// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 100 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/transposition-length-mismatch
// variant of: vectorized-pack-reads-past-vector-sizes
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func private @f0() -> (tensor<?x?xi8>, tensor<?x1xi8>) {
    %cst = arith.constant dense<[25, 1]> : tensor<2xindex>
    %cst_0 = arith.constant dense<74> : tensor<1x1xi8>
    %c14_i8 = arith.constant 14 : i8
    %empty = tensor.empty() : tensor<5x5xi8>
    %filled = linalg.fill ins(%c14_i8 : i8) outs(%empty : tensor<5x5xi8>) -> tensor<5x5xi8>
    %cast = tensor.cast %filled : tensor<5x5xi8> to tensor<?x5xi8>
    %reshape = tensor.reshape %cast(%cst) : (tensor<?x5xi8>, tensor<2xindex>) -> tensor<?x1xi8>
    %difference = arith.subi %reshape, %reshape : tensor<?x1xi8>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst_0) : tensor<1x1xi8>
    %empty_1 = tensor.empty() : tensor<1x1x1x1xi8>
    %pack = linalg.pack %alloc_tensor inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %empty_1 : tensor<1x1xi8> -> tensor<1x1x1x1xi8>
    %empty_2 = tensor.empty() : tensor<1x1x1x1xi8>
    %pack_3 = linalg.pack %alloc_tensor inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %empty_2 : tensor<1x1xi8> -> tensor<1x1x1x1xi8>
    %empty_4 = tensor.empty() : tensor<1x1x1x1xi8>
    %pack_5 = linalg.pack %alloc_tensor inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %empty_4 : tensor<1x1xi8> -> tensor<1x1x1x1xi8>
    %generic = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%pack, %pack_3 : tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>) outs(%pack_5 : tensor<1x1x1x1xi8>) {
    ^bb0(%in: i8, %in_7: i8, %out: i8):
      %product = arith.muli %in, %in_7 : i8
      linalg.yield %product : i8
    } -> tensor<1x1x1x1xi8>
    %unpack = linalg.unpack %generic inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %alloc_tensor : tensor<1x1x1x1xi8> -> tensor<1x1xi8>
    %cast_6 = tensor.cast %unpack : tensor<1x1xi8> to tensor<?x?xi8>
    return %cast_6, %difference : tensor<?x?xi8>, tensor<?x1xi8>
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c25 = arith.constant 25 : index
    %c0 = arith.constant 0 : index
    %result:2 = call @f0() : () -> (tensor<?x?xi8>, tensor<?x1xi8>)
    %element = tensor.extract %result#0[%c0, %c0] : tensor<?x?xi8>
    vector.print %element : i8
    scf.for %i = %c0 to %c25 step %c1 {
      %element_0 = tensor.extract %result#1[%i, %c0] : tensor<?x1xi8>
      vector.print %element_0 : i8
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1:3 = transform.split_handle %0 {fail_on_payload_too_small = false} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.structured.vectorize %1#2 vector_sizes [1, 1] {create_named_contraction, vectorize_nd_extract} : !transform.any_op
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
      format: "1",
      schedule_seed: "3941"
    }
  }
#-}
