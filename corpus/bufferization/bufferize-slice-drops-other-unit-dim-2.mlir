// corpus format: 1
// passes: builtin.module()
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+layout+memref.subview+rank-reducing
// variant of: bufferize-slice-drops-other-unit-dim
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<2x2x1xi32>) -> tensor<2x2x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %insert_slice = tensor.insert_slice %cst into %tensor[0, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi32> into tensor<2x2x1xi32>
    return %insert_slice : tensor<2x2x1xi32>
  }
  func.func @main() {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      route: "2477"
    }
  }
#-}
