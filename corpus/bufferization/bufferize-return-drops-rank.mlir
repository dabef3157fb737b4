// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::TypeInterface::getInterfaceFor
// wrong on: 19 20 21 22
// why: The cast before a return is folded away even if its source is unranked or less static, so the callers get a type that they do not expect.
// report: https://github.com/llvm/llvm-project/issues/176739
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x1xi64> {
    %cst = arith.constant dense<0> : tensor<1x1xi64>
    %cast = tensor.cast %cst : tensor<1x1xi64> to tensor<*xi64>
    %cast_0 = tensor.cast %cast : tensor<*xi64> to tensor<1x1xi64>
    return %cast_0 : tensor<1x1xi64>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f0() : () -> tensor<1x1xi64>
    %element = tensor.extract %result[%c0, %c0] : tensor<1x1xi64>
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
