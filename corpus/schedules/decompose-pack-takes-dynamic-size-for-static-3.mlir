// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.apply_patterns.linalg.decompose_pack_unpack/linalg::DecomposeOuterUnitDimsPackOpPattern/expected-type-to-be-or-a-rank-reduced-version.
// contested: the transform op asks for all outer dimensions to be 1, although its patterns ask that only of the tiled ones and test it themselves
// variant of: decompose-pack-takes-dynamic-size-for-static
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1x2xi32>
    %empty = tensor.empty(%c1) : tensor<1x?xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%empty : tensor<1x?xi32>) -> tensor<1x?xi32>
    %pack = linalg.pack %filled padding_value(%c0_i32 : i32) inner_dims_pos = [0] inner_tiles = [2] into %cst : tensor<1x?xi32> -> tensor<1x1x2xi32>
    %element = tensor.extract %pack[%c0, %c0, %c0] : tensor<1x1x2xi32>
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
