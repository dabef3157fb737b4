// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: invalid-ir/linalg-fold-unit-extent-dims/DropPadUnitDims/wrong-type+dynamic+tensor.pad+use-rank-reducing-slices
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%x: f32, %tensor: tensor<1x1xf32>, %n: index, %n_0: index) -> tensor<2xf32> {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor low[%c0, %n_0] high[0, 0] {
    ^bb0(%n_1: index, %n_2: index):
      tensor.yield %x : f32
    } : tensor<1x1xf32> to tensor<?x?xf32>
    %sum = arith.addf %pad, %pad : tensor<?x?xf32>
    %extract_slice = tensor.extract_slice %sum[0, %n] [1, 2] [1, 1] : tensor<?x?xf32> to tensor<2xf32>
    return %extract_slice : tensor<2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
