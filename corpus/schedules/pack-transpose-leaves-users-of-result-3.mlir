// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.pack_transpose/mismatch-in-inner-tile-sizes-specified-and-shaped-of-tiled
// contested: the documentation has the author target the 'linalg.unpack' to transpose a whole chain, so the pack of an output may not be meant as a target
// variant of: pack-transpose-leaves-users-of-result
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x2x3x1xi32>
    %alloc_tensor = bufferization.alloc_tensor() : tensor<3x2xi32>
    %extract_slice = tensor.extract_slice %alloc_tensor[%c0, %c0] [%c2, %c2] [1, 1] : tensor<3x2xi32> to tensor<?x?xi32>
    %pack = linalg.pack %extract_slice padding_value(%c0_i32 : i32) inner_dims_pos = [0, 1] inner_tiles = [3, 1] into %cst : tensor<?x?xi32> -> tensor<1x2x3x1xi32>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%pack : tensor<1x2x3x1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<1x2x3x1xi32>
    %unpack = linalg.unpack %generic inner_dims_pos = [0, 1] inner_tiles = [3, 1] into %extract_slice : tensor<1x2x3x1xi32> -> tensor<?x?xi32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %0 with_compute_op(%1) inner_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
