// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 6
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 3
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_for+linalg.generic+linalg.index+of-index+rank-0
// wrong on: 22
// why: Tiling into partial reductions does not add the offset of the tile to linalg.index.
// report: https://github.com/llvm/llvm-project/pull/188261
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xindex>
    %cst_0 = arith.constant dense<0> : tensor<index>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%cst : tensor<4xindex>) outs(%cst_0 : tensor<index>) attrs =  {target} {
    ^bb0(%in: index, %out: index):
      %index = linalg.index 0 : index
      %sum = arith.addi %out, %index : index
      linalg.yield %sum : index
    } -> tensor<index>
    %element = tensor.extract %generic[] : tensor<index>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
