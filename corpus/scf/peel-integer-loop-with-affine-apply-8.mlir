// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/scf-for-loop-peeling/wrong-type+dynamic+loop+loop-results+step
// variant of: peel-integer-loop-with-affine-apply
// wrong on: 22
// found by: fuzzing
module {
  func.func @f2(%x: i32, %tensor: tensor<?xi32>, %x_0: i32, %x_1: i32) -> tensor<?xi32> {
    %result = scf.for %i = %x_0 to %x_1 step %x iter_args(%carried = %tensor) -> (tensor<?xi32>)  : i32 {
      scf.yield %carried : tensor<?xi32>
    }
    return %result : tensor<?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %0 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
