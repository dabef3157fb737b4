// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// expected: -305701617 -305701617 -305701617 -305701617 -305701617 -305701617
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.linalg.decompose_pack_unpack/expected-the-number-of-to-match-the-number-of-dynamic
// contested: the transform op asks for all outer dimensions to be 1, although its patterns ask that only of the tiled ones and test it themselves
// intermittent: yes
// variant of: decompose-pack-takes-dynamic-size-for-static
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c-305701617_i32 = arith.constant -305701617 : i32
    %0 = tensor.empty(%c6, %c1) : tensor<?x?xi32>
    %1 = scf.forall (%arg0, %arg1) = (0, 0) to (%c6, %c1) step (1, 4) shared_outs(%arg2 = %0) -> (tensor<?x?xi32>) {
      %extracted_slice = tensor.extract_slice %0[%arg0, %c0] [1, %c1] [1, 1] : tensor<?x?xi32> to tensor<1x?xi32>
      %2 = linalg.fill ins(%c-305701617_i32 : i32) outs(%extracted_slice : tensor<1x?xi32>) -> tensor<1x?xi32>
      %3 = tensor.empty(%c1) : tensor<1x?x2xi32>
      %pack = linalg.pack %2 padding_value(%c-305701617_i32 : i32) inner_dims_pos = [0] inner_tiles = [2] into %3 : tensor<1x?xi32> -> tensor<1x?x2xi32>
      %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [2] into %extracted_slice : tensor<1x?x2xi32> -> tensor<1x?xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %unpack into %arg2[%arg0, %c0] [1, %c1] [1, 1] : tensor<1x?xi32> into tensor<?x?xi32>
      }
    }
    scf.for %arg0 = %c0 to %c6 step %c1 {
      %extracted = tensor.extract %1[%arg0, %c0] : tensor<?x?xi32>
      vector.print %extracted : i32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step9(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step9})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
