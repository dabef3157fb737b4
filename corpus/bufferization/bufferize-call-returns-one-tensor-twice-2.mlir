// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// expected: 1
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 0
// signature: miscompile/one-shot-bufferize/call
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<1xf32>) -> (tensor<1xf32>, tensor<1xf32>) {
    return %tensor, %tensor : tensor<1xf32>, tensor<1xf32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %result:2 = call @f0(%cst) : (tensor<1xf32>) -> (tensor<1xf32>, tensor<1xf32>)
    %filled = linalg.fill ins(%cst_0 : f32) outs(%result#1 : tensor<1xf32>) -> tensor<1xf32>
    %element = tensor.extract %result#0[%c0] : tensor<1xf32>
    vector.print %element : f32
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
