// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: use-after-free
// signature: use-after-free/transform-interpreter/transform.loop.pipeline+dynamic+memref.view+scf.for+step
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: pipeline-ignores-memory-dependences
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    scf.for %i = %c0 to %c2 step %c2 {
      %buffer = memref.alloc() : memref<8xi8>
      %view = memref.view %buffer[%i][%c2] : memref<8xi8> to memref<?xi32>
      memref.store %c0_i32, %view[%c0] : memref<?xi32>
      memref.dealloc %buffer : memref<8xi8>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 {iteration_interval = 3 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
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
