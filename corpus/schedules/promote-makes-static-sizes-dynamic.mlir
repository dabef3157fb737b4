// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: invalid-ir
// signature: invalid-ir/transform-interpreter/transform.structured.promote/input-dim-should-match-init-dim-input-init
// wrong on: 22
// why: A promoted operand gets a type with only dynamic sizes, which linalg.broadcast, linalg.map and linalg.transpose reject beside a static operand.
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<4x2x1x1xf32, strided<[7, 1, 1, 1], offset: 4>>, %buffer_0: memref<4x4xf32>) {
    %subview = memref.subview %buffer_0[0, 2] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 2>>
    linalg.broadcast ins(%subview : memref<4x2xf32, strided<[4, 1], offset: 2>>) outs(%buffer : memref<4x2x1x1xf32, strided<[7, 1, 1, 1], offset: 4>>) dimensions = [2, 3]  {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 : (!transform.any_op) -> !transform.any_op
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
