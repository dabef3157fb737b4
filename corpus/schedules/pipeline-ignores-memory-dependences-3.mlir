// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: uninitialized-read
// signature: miscompile/transform-interpreter/transform.loop.pipeline+alias+scf.for+uninitialized-read
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: pipeline-ignores-memory-dependences
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3x6xi32>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %buffer_0 = memref.alloc() : memref<3x3x6xi32>
    scf.for %i = %c0 to %c2 step %c1 {
      %reinterpret_cast = memref.reinterpret_cast %buffer_0 to offset: [%c0], sizes: [3, 6], strides: [6, 1] : memref<3x3x6xi32> to memref<3x6xi32, strided<[6, 1], offset: ?>>
      memref.store %c0_i32, %reinterpret_cast[%c0, %c0] : memref<3x6xi32, strided<[6, 1], offset: ?>>
      %element_1 = memref.load %buffer_0[%c0, %i, %i] : memref<3x3x6xi32>
      memref.store %element_1, %buffer[%i, %i] : memref<3x6xi32>
    } {target}
    %element = memref.load %buffer[%c0, %c0] : memref<3x6xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step5(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 : (!transform.op<"scf.for">) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step5})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
