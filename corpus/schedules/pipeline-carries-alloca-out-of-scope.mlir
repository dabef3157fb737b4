// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step5})
// status: known
// pass: transform-interpreter
// kind: use-after-free
// signature: use-after-free/transform-interpreter/transform.loop.pipeline+loop-results+scf.for
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// wrong on: 22
// why: A memref.alloca in the body is put in an earlier stage than the load from it. The loop then yields the buffer to the next iteration and to the epilogue, after its allocation scope has ended.
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %result = scf.for %i = %c1 to %c3 step %c1 iter_args(%carried = %c0_i32) -> (i32) {
      %buffer = memref.alloca() : memref<2xi32>
      %element = memref.load %buffer[%c1] : memref<2xi32>
      scf.yield %element : i32
    } {target}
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
