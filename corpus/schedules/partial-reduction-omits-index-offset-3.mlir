// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_forall+linalg.generic+linalg.index+of-index+rank-0
// variant of: partial-reduction-omits-index-offset
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xindex>
    %cst_0 = arith.constant dense<0> : tensor<index>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%cst : tensor<2xindex>) outs(%cst_0 : tensor<index>) {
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
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 reduction_dims = [0] by num_threads = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
