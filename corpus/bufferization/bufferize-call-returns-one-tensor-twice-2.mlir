// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+bufferize-function-boundaries+linalg.transpose+parallel
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f3(%tensor: tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
    return %tensor, %tensor : tensor<1x1x1xf32>, tensor<1x1x1xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %result:2 = call @f3(%cst) : (tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
    scf.forall (%i, %j) in (1, 2) {
      %transpose = linalg.transpose ins(%result#0 : tensor<1x1x1xf32>) outs(%result#1 : tensor<1x1x1xf32>) permutation = [0, 1, 2] 
    }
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
