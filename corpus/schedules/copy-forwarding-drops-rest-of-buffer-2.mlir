// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step3})
// expected: 0
// status: known
// pass: transform-interpreter
// kind: undefined-behavior
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/linalg::LinalgCopyVTRForwardingPattern+vector.transfer_read
// variant of: copy-forwarding-drops-rest-of-buffer
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<2xi32>
    %buffer_0 = memref.alloc() : memref<3xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer_0 : memref<3xi32>)
    %subview = memref.subview %buffer_0[0] [2] [1] : memref<3xi32> to memref<2xi32, strided<[1]>>
    memref.copy %buffer, %subview : memref<2xi32> to memref<2xi32, strided<[1]>>
    %c0 = arith.constant 0 : index
    %0 = ub.poison : i32
    %transfer_read = vector.transfer_read %buffer_0[%c0], %0 : memref<3xi32>, vector<3xi32>
    %element = vector.extract %transfer_read[2] : i32 from vector<3xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step3(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
