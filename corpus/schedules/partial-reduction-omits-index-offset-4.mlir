// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 10
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 2
// signature: miscompile/transform-interpreter/transform.structured.tile_reduction_using_for+linalg.generic+linalg.index+of-index
// variant of: partial-reduction-omits-index-offset
// wrong on: 22
// found by: fuzzing
func.func @main() {
  %c1 = arith.constant 1 : index
  %shape = arith.constant dense<0> : tensor<2x5xi8>
  %start = arith.constant dense<0> : tensor<2xindex>
  %sums = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%shape : tensor<2x5xi8>) outs(%start : tensor<2xindex>) {
  ^bb0(%a: i8, %o: index):
    %k = linalg.index 1 : index
    %s = arith.addi %o, %k : index
    linalg.yield %s : index
  } -> tensor<2xindex>
  %v = tensor.extract %sums[%c1] : tensor<2xindex>
  vector.print %v : index
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %init, %part, %merge, %loop = transform.structured.tile_reduction_using_for %t by tile_sizes = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
