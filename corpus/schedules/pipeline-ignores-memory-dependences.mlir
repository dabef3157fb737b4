// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 2 3
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 2 2
// signature: miscompile/transform-interpreter/transform.loop.pipeline+effect-in-loop+scf.for
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// wrong on: 22
// why: A load is moved to an earlier stage, ahead of a store to the same element, without a test for dependences through memory.
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    memref.store %c1_i32, %buffer[] : memref<i32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c2 step %c1 {
      %element = memref.load %buffer[] : memref<i32>
      %sum = arith.addi %c1_i32, %element : i32
      vector.print %sum : i32
      memref.store %sum, %buffer[] : memref<i32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 {iteration_interval = 2 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
