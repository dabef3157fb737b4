// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 1
// signature: miscompile/transform-interpreter/transform.memref.erase_dead_alloc_and_stores+dynamic+memref.reshape+of-index
// wrong on: 22
// why: resultIsNotRead takes the result of a memref.reshape for a view of its shape operand too. If that result is only written, the shape buffer counts as dead, and the reshape is erased with the stores that change its source.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<4xindex>
    memref.store %c1, %buffer[%c0] : memref<4xindex>
    %buffer_0 = memref.alloca() : memref<3xindex>
    memref.store %c2, %buffer_0[%c0] : memref<3xindex>
    memref.store %c1, %buffer_0[%c1] : memref<3xindex>
    memref.store %c2, %buffer_0[%c2] : memref<3xindex>
    %reshape = memref.reshape %buffer(%buffer_0) : (memref<4xindex>, memref<3xindex>) -> memref<?x1x?xindex>
    memref.store %c0, %reshape[%c0, %c0, %c0] : memref<?x1x?xindex>
    %element = memref.load %buffer[%c0] : memref<4xindex>
    vector.print %element : index
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step1(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.memref.erase_dead_alloc_and_stores %0 : (!transform.any_op) -> ()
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
