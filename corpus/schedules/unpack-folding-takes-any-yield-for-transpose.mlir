// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 22
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 11
// signature: miscompile/transform-interpreter/transform.apply_patterns.tensor.fold_into_pack_and_unpack/linalg::FoldConsumerUnPackWithProducerLinalgTransposeOp+linalg.generic+linalg.unpack
// wrong on: 22
// why: A linalg.generic whose body only yields is folded into a linalg.unpack as a transpose of its input, even if it yields another value.
// found by: fuzzing
func.func @flat(%unused: tensor<2x1x3xi32>, %kept: tensor<1x2x3xi32>) -> tensor<1x6xi32> {
  %same = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (j, i, k)>, affine_map<(i, j, k) -> (i, j, k)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%unused : tensor<2x1x3xi32>) outs(%kept : tensor<1x2x3xi32>) {
  ^bb0(%a: i32, %o: i32):
    linalg.yield %o : i32
  } -> tensor<1x2x3xi32>
  %e = tensor.empty() : tensor<1x6xi32>
  %r = linalg.unpack %same inner_dims_pos = [1] inner_tiles = [3] into %e : tensor<1x2x3xi32> -> tensor<1x6xi32>
  return %r : tensor<1x6xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %a = arith.constant dense<11> : tensor<2x1x3xi32>
  %b = arith.constant dense<22> : tensor<1x2x3xi32>
  %r = call @flat(%a, %b) : (tensor<2x1x3xi32>, tensor<1x2x3xi32>) -> tensor<1x6xi32>
  %v = tensor.extract %r[%c0, %c0] : tensor<1x6xi32>
  vector.print %v : i32
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %t {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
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
