// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.structured.split_reduction+linalg.generic+of-index
// variant of: split-reduction-keeps-index
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xindex>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2xindex>
    %generic = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%cst : tensor<2x2xindex>) outs(%cst_0 : tensor<2xindex>) {
    ^bb0(%in: index, %out: index):
      %index = linalg.index 0 : index
      %sum = arith.addi %out, %index : index
      linalg.yield %sum : index
    } -> tensor<2xindex>
    %element = tensor.extract %generic[%c0] : tensor<2xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
