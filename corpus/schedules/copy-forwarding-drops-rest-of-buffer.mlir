// corpus format: 1
// passes: builtin.module(transform-interpreter)
// expected: ( 0 7 )
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: ( 0 0 )
// signature: miscompile/transform-interpreter/transform.structured.vectorize_children_and_apply_patterns/linalg::LinalgCopyVTRForwardingPattern+vector.transfer_read
// wrong on: 22
// why: LinalgCopyVTRForwardingPattern redirects a read of a whole buffer to the source of a copy into part of it, and so loses what ops other than linalg.fill wrote to the rest.
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_i32 = arith.constant 0 : i32
  %c7_i32 = arith.constant 7 : i32
  %part = memref.alloc() : memref<1xi32>
  memref.store %c0_i32, %part[%c0] : memref<1xi32>
  %whole = memref.alloc() : memref<2xi32>
  memref.store %c7_i32, %whole[%c1] : memref<2xi32>
  %subview = memref.subview %whole[0] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1]>>
  memref.copy %part, %subview : memref<1xi32> to memref<1xi32, strided<[1]>>
  %read = vector.transfer_read %whole[%c0], %c0_i32 {in_bounds = [true]} : memref<2xi32>, vector<2xi32>
  vector.print %read : vector<2xi32>
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
