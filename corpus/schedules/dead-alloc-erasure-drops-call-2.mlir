// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step1})
// status: known
// pass: transform-interpreter
// kind: compiler-crash
// signature: compiler-crash/transform-interpreter/transform.memref.erase_dead_alloc_and_stores/mlir::memref::eraseDeadAllocAndStores
// variant of: dead-alloc-erasure-drops-call
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1x1x1xi32>, %buffer_0: memref<1x1xi32>) {
    return
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1xi32>
    %buffer_0 = memref.alloc() : memref<1x1x1xi32>
    call @f1(%buffer_0, %buffer) : (memref<1x1x1xi32>, memref<1x1xi32>) -> ()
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
