// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step2})
// expected: 0 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1 0
// signature: miscompile/transform-interpreter/transform.loop.pipeline+effect-in-loop+scf.for+vector.transfer_write
// contested: the op tests no dependences, and its documentation does not say whether that is left to the author
// variant of: pipeline-ignores-memory-dependences
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %buffer = memref.alloca() : memref<3x3xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%buffer : memref<3x3xi32>)
    %cst = arith.constant dense<0> : vector<3xi32>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    scf.for %i = %c0 to %c2 step %c1 {
      %sum = arith.addi %cst, %cst : vector<3xi32>
      vector.transfer_write %sum, %buffer[%c2, %c0] {in_bounds = [true]} : vector<3xi32>, memref<3x3xi32>
      %element = memref.load %buffer[%c2, %c0] : memref<3x3xi32>
      vector.print %element : i32
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step2(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} in %arg0 : (!transform.any_op) -> !transform.op<"scf.for">
      %1 = transform.loop.pipeline %0 : (!transform.op<"scf.for">) -> !transform.any_op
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
