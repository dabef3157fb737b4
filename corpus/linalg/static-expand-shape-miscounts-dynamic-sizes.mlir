// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: compiler-crash
// signature: compiler-crash/linalg-fold-unit-extent-dims/ConvertToStaticExpandShape
// intermittent: yes
// wrong on: 21 22
// why: ComposeCollapseOfExpandOp turns a constant output size into a static one but leaves that dimension dynamic in the result type. ConvertToStaticExpandShape then reads a size operand that does not exist.
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<3x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %cast = tensor.cast %cst : tensor<3x3xi32> to tensor<?x3xi32>
    %expand_shape = tensor.expand_shape %cast [[0, 1, 2], [3]] output_shape [%c1, 1, 3, 3] : tensor<?x3xi32> into tensor<?x1x3x3xi32>
    %alloc_tensor = bufferization.alloc_tensor(%c2, %c2) : tensor<?x?x3x3xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%alloc_tensor : tensor<?x?x3x3xi32>) -> tensor<?x?x3x3xi32>
    %insert_slice = tensor.insert_slice %expand_shape into %filled[0, %c1, 0, 0] [%c1, 1, 3, 3] [1, 1, 1, 1] : tensor<?x1x3x3xi32> into tensor<?x?x3x3xi32>
    %element = tensor.extract %insert_slice[%c0, %c0, %c0, %c0] : tensor<?x?x3x3xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
