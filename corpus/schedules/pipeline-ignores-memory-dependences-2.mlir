// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 2
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.loop.pipeline+access+scf.for
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: pipeline-ignores-memory-dependences
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %cst = arith.constant dense<1> : vector<1xi32>
    %buffer = memref.alloc() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    scf.for %i = %c-1 to %c1 step %c1 {
      %transfer_read = vector.transfer_read %buffer[%c0, %c0], %c0_i32 {in_bounds = [true]} : memref<1x1xi32>, vector<1xi32>
      %sum = arith.addi %transfer_read, %cst : vector<1xi32>
      vector.transfer_write %sum, %buffer[%c0, %c0] {in_bounds = [true]} : vector<1xi32>, memref<1x1xi32>
    }
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 {iteration_interval = 2 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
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
