// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/wrong-type+dynamic+loop+loop-results+of-index+step
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<1x?xindex>, %x: i32, %tensor_0: tensor<1x?xindex>) -> tensor<1x?xindex> {
    %result = scf.for %i = %x to %x step %x iter_args(%carried = %tensor_0) -> (tensor<1x?xindex>)  : i32 {
      scf.yield %tensor : tensor<1x?xindex>
    } {target}
    return %result : tensor<1x?xindex>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %0 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step3})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
