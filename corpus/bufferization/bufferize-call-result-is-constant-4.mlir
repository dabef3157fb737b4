// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+bufferize-function-boundaries+of-index+vector.scatter
// variant of: bufferize-call-result-is-constant
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1() -> tensor<1x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    return %cst : tensor<1x1xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<true> : vector<1xi1>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<1xf32>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<0> : vector<1xindex>
    %result = call @f1() : () -> tensor<1x1xf32>
    %scatter = vector.scatter %result[%c0, %c0] [%cst_1], %cst, %cst_0 : tensor<1x1xf32>, vector<1xindex>, vector<1xi1>, vector<1xf32> -> tensor<1x1xf32>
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
