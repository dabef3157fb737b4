// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true no-analysis-func-filter=main})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::bufferization::OneShotAnalysisState::getExtension
// variant of: bufferize-call-with-copy-before-write
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%tensor: tensor<1x1xi32>) {
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    call @f0(%cst) : (tensor<1x1xi32>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true no-analysis-func-filter=main})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
