// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 115
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 103
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+linalg.generic+rank-0
// wrong on: 22
// why: The vectorizer emits no reduction when the combined value is defined outside the body, so it is added once and not once for each iteration.
// found by: fuzzing
func.func @count(%t: tensor<5xi32>, %start: tensor<i32>, %each: i32) -> tensor<i32> {
  %r = linalg.generic {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} ins(%t : tensor<5xi32>) outs(%start : tensor<i32>) {
  ^bb0(%a: i32, %o: i32):
    %s = arith.addi %o, %each : i32
    linalg.yield %s : i32
  } -> tensor<i32>
  return %r : tensor<i32>
}
func.func @main() {
  %t = arith.constant dense<0> : tensor<5xi32>
  %start = arith.constant dense<100> : tensor<i32>
  %three = arith.constant 3 : i32
  %r = call @count(%t, %start, %three) : (tensor<5xi32>, tensor<i32>, i32) -> tensor<i32>
  %v = tensor.extract %r[] : tensor<i32>
  vector.print %v : i32
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %new = transform.structured.vectorize_children_and_apply_patterns %t : (!transform.any_op) -> !transform.any_op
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
