// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: compiler-crash
// signature: compiler-crash/linalg-fold-unit-extent-dims/ConvertToStaticExpandShape::matchAndRewrite
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cast = tensor.cast %cst : tensor<1x3xi32> to tensor<?x3xi32>
    %expand_shape = tensor.expand_shape %cast [[0, 1, 2], [3]] output_shape [1, %c1, 1, 3] : tensor<?x3xi32> into tensor<1x?x1x3xi32>
    %pad = tensor.pad %expand_shape low[2, 0, 0, 2] high[0, 0, %c0, 2] {
    ^bb0(%n: index, %n_0: index, %n_1: index, %n_2: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x?x1x3xi32> to tensor<3x?x?x7xi32>
    %element = tensor.extract %pad[%c0, %c0, %c0, %c0] : tensor<3x?x?x7xi32>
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
