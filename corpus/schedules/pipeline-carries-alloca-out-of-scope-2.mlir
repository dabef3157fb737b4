// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// status: known
// pass: transform-interpreter
// kind: use-after-free
// signature: use-after-free/transform-interpreter/transform.loop.pipeline+layout+linalg.copy+memref.subview+scf.for
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: pipeline-carries-alloca-out-of-scope
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c2 step %c1 {
      %subview = memref.subview %buffer[%i] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: ?>>
      %buffer_0 = memref.alloca() : memref<1xi32>
      linalg.copy ins(%buffer_0 : memref<1xi32>) outs(%subview : memref<1xi32, strided<[1], offset: ?>>)
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<2xi32>
    call @f0(%buffer) : (memref<2xi32>) -> ()
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 : (!transform.op<"scf.for">) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step4})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
