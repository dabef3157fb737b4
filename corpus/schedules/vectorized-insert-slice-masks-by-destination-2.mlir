// corpus format: 1
// passes: builtin.module(transform-interpreter{entry-point=step9})
// expected: 1
// status: known
// pass: transform-interpreter
// kind: wrong-result
// actual: 0
// signature: miscompile/transform-interpreter/transform.structured.vectorize+alias+bufferization.to_buffer+layout+tensor.insert_slice
// variant of: vectorized-insert-slice-masks-by-destination
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<3x1xi32>
    %cst_0 = arith.constant dense<[[0, 1], [0, 1], [0, 1], [0, 1]]> : tensor<4x2xi32>
    %insert_slice = tensor.insert_slice %cst into %cst_0[0, 0] [3, 1] [1, 1] {target} : tensor<3x1xi32> into tensor<4x2xi32>
    %to_buffer = bufferization.to_buffer %insert_slice : tensor<4x2xi32> to memref<4x2xi32, strided<[?, ?], offset: ?>>
    %buffer = memref.alloc() : memref<5x2xi32>
    %subview = memref.subview %buffer[1, 0] [4, 2] [1, 1] : memref<5x2xi32> to memref<4x2xi32, strided<[2, 1], offset: 2>>
    memref.copy %to_buffer, %subview : memref<4x2xi32, strided<[?, ?], offset: ?>> to memref<4x2xi32, strided<[2, 1], offset: 2>>
    %element = memref.load %buffer[%c1, %c1] : memref<5x2xi32>
    vector.print %element : i32
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @step9(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [5, 2] : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter{entry-point=step9})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
