// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+bufferize-function-boundaries+of-index+vector.scatter
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%tensor: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
    return %tensor, %tensor : tensor<1x1xf32>, tensor<1x1xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<true> : vector<1xi1>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<1xf32>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<0> : vector<1xindex>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %result:2 = call @f1(%cst_2) : (tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>)
    %scatter = vector.scatter %result#1[%c0, %c0] [%cst_1], %cst, %cst_0 : tensor<1x1xf32>, vector<1xindex>, vector<1xi1>, vector<1xf32> -> tensor<1x1xf32>
    %element = tensor.extract %result#0[%c0, %c0] : tensor<1x1xf32>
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
