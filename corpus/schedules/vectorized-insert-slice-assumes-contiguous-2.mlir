// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: 2
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/VectorizationPattern+rank-reducing+tensor.insert_slice
// variant of: vectorized-insert-slice-assumes-contiguous
// wrong on: 22
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %part = arith.constant dense<[1, 2]> : tensor<2xi32>
  %whole = arith.constant dense<0> : tensor<2x1xi32>
  %insert_slice = tensor.insert_slice %part into %whole[0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x1xi32>
  %element = tensor.extract %insert_slice[%c1, %c0] : tensor<2x1xi32>
  vector.print %element : i32
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
