// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/branch
// variant of: bufferize-misses-write-in-later-block
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<1xi32>) -> tensor<1xi32> {
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %filled = linalg.fill ins(%c1_i32 : i32) outs(%tensor : tensor<1xi32>) -> tensor<1xi32>
    return %tensor : tensor<1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result = call @f0(%cst) : (tensor<1xi32>) -> tensor<1xi32>
    %element = tensor.extract %result[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
