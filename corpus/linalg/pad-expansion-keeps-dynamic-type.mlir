// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// expected: 0
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: invalid-ir
// signature: invalid-ir/linalg-fuse-elementwise-ops/FoldReshapeWithProducerPadOpByExpansion/wrong-type+dynamic+tensor.expand_shape+tensor.pad
// wrong on: 22
// why: FoldReshapeWithProducerPadOpByExpansion builds the new tensor.pad with constant padding operands turned static, but keeps the dynamic sizes of the old result type, which the verifier rejects.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<4x1x2xf32>
    %pad = tensor.pad %cst_0 low[0, 0, 1] high[0, %c1, 0] {
    ^bb0(%n: index, %n_1: index, %n_2: index):
      tensor.yield %cst : f32
    } : tensor<4x1x2xf32> to tensor<4x?x3xf32>
    %expand_shape = tensor.expand_shape %pad [[0, 1, 2], [3], [4]] output_shape [1, 4, 1, %c2, 3] : tensor<4x?x3xf32> into tensor<1x4x1x?x3xf32>
    %element = tensor.extract %expand_shape[%c0, %c0, %c0, %c0, %c0] : tensor<1x4x1x?x3xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
