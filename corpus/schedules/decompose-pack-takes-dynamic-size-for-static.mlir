// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::getConstantAPIntValue
// contested: the transform op asks for all outer dimensions to be 1, although its patterns ask that only of the tiled ones and test it themselves
// wrong on: 22
// why: DecomposeOuterUnitDimsPackOpPattern takes the sizes of untiled outer dimensions from the static types, even where one is dynamic.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %empty = tensor.empty(%c1) : tensor<1x?x2xi32>
    %pack = linalg.pack %cst padding_value(%c0_i32 : i32) inner_dims_pos = [0] inner_tiles = [2] into %empty : tensor<1x1xi32> -> tensor<1x?x2xi32>
    %element = tensor.extract %pack[%c0, %c0, %c0] : tensor<1x?x2xi32>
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
