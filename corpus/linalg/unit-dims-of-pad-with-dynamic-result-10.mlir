// corpus format: 1
// passes: builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices=true})
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: invalid-ir
// signature: invalid-ir/linalg-fold-unit-extent-dims/DropPadUnitDims/expected-type-to-be-or-a-rank-reduced-version.
// variant of: unit-dims-of-pad-with-dynamic-result
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index, %tensor: tensor<1x1x?x?xi32>, %tensor_0: tensor<1x?x1x?xi32>) {
    %c0 = arith.constant 0 : index
    %pad = tensor.pad %tensor_0 low[%c0, 0, %c0, 0] high[0, 0, %c0, %c0] {
    ^bb0(%n_1: index, %n_2: index, %n_3: index, %n_4: index):
      tensor.yield %x : i32
    } : tensor<1x?x1x?xi32> to tensor<?x?x?x?xi32>
    %insert_slice = tensor.insert_slice %pad into %tensor[0, 0, 0, 0] [%n, %n, %n, %n] [1, %n, %n, 1] : tensor<?x?x?x?xi32> into tensor<1x1x?x?xi32>
    %element = tensor.extract %insert_slice[%c0, %c0, %c0, %c0] : tensor<1x1x?x?xi32>
    vector.print %element : i32
    return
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
