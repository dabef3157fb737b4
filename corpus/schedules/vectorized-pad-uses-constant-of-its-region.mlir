// corpus format: 1
// passes: builtin.module(transform-interpreter)
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.vectorize/null-operand+tensor.pad
// wrong on: 22
// why: Likely the read of a vectorized tensor.pad takes its padding from a constant inside the region of the pad, which is then erased.
// found by: fuzzing
func.func @extend(%t: tensor<3xi32>) -> tensor<5xi32> {
  %r = tensor.pad %t low[0] high[2] {
  ^bb0(%i: index):
    %six = arith.constant 6 : i32
    tensor.yield %six : i32
  } : tensor<3xi32> to tensor<5xi32>
  return %r : tensor<5xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t = transform.structured.match ops{["tensor.pad"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %t vector_sizes [5] : !transform.any_op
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
