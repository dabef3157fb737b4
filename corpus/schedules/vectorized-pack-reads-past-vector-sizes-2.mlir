// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1},canonicalize,transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step4})
// expected: 100 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/transposition-length-mismatch
// variant of: vectorized-pack-reads-past-vector-sizes
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> (tensor<?x?xi8>, tensor<?x1xi8>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c25 = arith.constant 25 : index
    %c5 = arith.constant 5 : index
    %c14_i8 = arith.constant 14 : i8
    %empty = tensor.empty(%c5) : tensor<?x5xi8>
    %filled = linalg.fill ins(%c14_i8 : i8) outs(%empty : tensor<?x5xi8>) -> tensor<?x5xi8>
    %from_elements = tensor.from_elements %c25, %c1, %c1 : tensor<3xindex>
    %reshape = tensor.reshape %filled(%from_elements) : (tensor<?x5xi8>, tensor<3xindex>) -> tensor<?x1x?xi8>
    %dim = tensor.dim %reshape, %c0 : tensor<?x1x?xi8>
    %from_elements_0 = tensor.from_elements %dim, %c1 : tensor<2xindex>
    %reshape_1 = tensor.reshape %reshape(%from_elements_0) : (tensor<?x1x?xi8>, tensor<2xindex>) -> tensor<?x1xi8>
    %difference = arith.subi %reshape_1, %reshape_1 : tensor<?x1xi8>
    %cst = arith.constant dense<74> : tensor<1x1xi8>
    %alloc_tensor = bufferization.alloc_tensor() copy(%cst) : tensor<1x1xi8>
    %cast = tensor.cast %alloc_tensor : tensor<1x1xi8> to tensor<?x?xi8>
    %product = linalg.mul ins(%cast, %cast : tensor<?x?xi8>, tensor<?x?xi8>) outs(%cast : tensor<?x?xi8>) -> tensor<?x?xi8>
    return %product, %difference : tensor<?x?xi8>, tensor<?x1xi8>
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
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.mul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.mul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 1] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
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
      pipeline: "builtin.module(transform-interpreter{entry-point=step1},canonicalize,transform-interpreter{entry-point=step3},transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "3941"
    }
  }
#-}
