// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step4})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: wrong-result
// signature: miscompile/transform-interpreter/transform.memref.erase_dead_alloc_and_stores
// wrong on: 22
// why: resultIsNotRead takes a user with unknown effects and no results for one that only writes, so a call that is given the buffer is erased with it.
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<f32>) {
    %cst = arith.constant 0.000000e+00 : f32
    vector.print %cst : f32
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<f32>
    call @f0(%buffer) : (memref<f32>) -> ()
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step4(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.memref.erase_dead_alloc_and_stores %0 : (!transform.any_op) -> ()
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
