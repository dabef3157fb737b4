// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize+division+kind=div+linalg.elementwise
// variant of: vectorized-division-runs-masked-lanes
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc() : memref<1xi32>
    %buffer_0 = memref.alloca() : memref<1xi32>
    memref.store %c1_i32, %buffer_0[%c0] : memref<1xi32>
    %buffer_1 = memref.alloca() : memref<1xi32>
    linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%buffer, %buffer_0 : memref<1xi32>, memref<1xi32>) outs(%buffer_1 : memref<1xi32>)
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [7] : !transform.any_op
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
