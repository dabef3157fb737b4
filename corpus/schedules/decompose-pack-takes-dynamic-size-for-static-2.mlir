// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::getConstantAPIntValue
// contested: the transform op asks for all outer dimensions to be 1, although its patterns ask that only of the tiled ones and test it themselves
// intermittent: yes
// variant of: decompose-pack-takes-dynamic-size-for-static
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %empty = tensor.empty(%c2, %c1) : tensor<?x?xi32>
    %result = scf.forall (%i, %j) in (%c2, %c1) shared_outs(%carried = %empty) -> (tensor<?x?xi32>) {
      %extract_slice = tensor.extract_slice %empty[%i, %c0] [1, %c1] [1, 1] : tensor<?x?xi32> to tensor<1x?xi32>
      %filled = linalg.fill ins(%c0_i32 : i32) outs(%extract_slice : tensor<1x?xi32>) -> tensor<1x?xi32>
      %empty_0 = tensor.empty(%c1) : tensor<1x?x2xi32>
      %pack = linalg.pack %filled padding_value(%c0_i32 : i32) inner_dims_pos = [0] inner_tiles = [2] into %empty_0 : tensor<1x?xi32> -> tensor<1x?x2xi32>
      %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [2] into %extract_slice : tensor<1x?x2xi32> -> tensor<1x?xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %unpack into %carried[%i, %c0] [1, %c1] [1, 1] : tensor<1x?xi32> into tensor<?x?xi32>
      }
    }
    %element = tensor.extract %result[%c1, %c0] : tensor<?x?xi32>
    vector.print %element : i32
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
