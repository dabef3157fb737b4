// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims)
// expected: 0
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldReshapeWithSplat+dynamic+rank-0
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %splat = tensor.splat %c0_i32 : tensor<i32>
    %expand_shape = tensor.expand_shape %splat [] output_shape [1] : tensor<i32> into tensor<1xi32>
    %pad = tensor.pad %expand_shape low[0] high[%c0] {
    ^bb0(%n: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1xi32> to tensor<?xi32>
    %element = tensor.extract %pad[%c0] : tensor<?xi32>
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
