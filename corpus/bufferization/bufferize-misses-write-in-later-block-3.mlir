// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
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
  func.func private @f0(%tensor: tensor<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %expand_shape = tensor.expand_shape %tensor [[0, 1]] output_shape [1, 2] : tensor<2xi32> into tensor<1x2xi32>
    %filled = linalg.fill ins(%c1_i32 : i32) outs(%expand_shape : tensor<1x2xi32>) -> tensor<1x2xi32>
    %element = tensor.extract %tensor[%c0] : tensor<2xi32>
    vector.print %element : i32
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi32>
    call @f0(%cst) : (tensor<2xi32>) -> ()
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
