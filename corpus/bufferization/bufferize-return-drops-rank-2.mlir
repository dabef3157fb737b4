// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/incorrect-number-of-dynamic-sizes-has-expected
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f3(%tensor: tensor<1x1xi32>) -> tensor<1x1xi32> {
    %c1 = arith.constant 1 : index
    %extract_slice = tensor.extract_slice %tensor[0, 0] [%c1, %c1] [1, 1] : tensor<1x1xi32> to tensor<?x?xi32>
    %cast = tensor.cast %extract_slice : tensor<?x?xi32> to tensor<1x1xi32>
    return %cast : tensor<1x1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %result = call @f3(%cst) : (tensor<1x1xi32>) -> tensor<1x1xi32>
    %insert = tensor.insert %c0_i32 into %result[%c0, %c0] : tensor<1x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
