// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::TypeInterface::getInterfaceFor
// wrong on: 19 20 21 22
// why: foldMemRefCasts removes the cast before a return even if its source is unranked or less static, so the callers get a type that they do not expect. Main mends the unranked source (https://github.com/llvm/llvm-project/pull/189249) but not the less static one of variants 2 and 8.
// report: https://github.com/llvm/llvm-project/issues/176739
// on main: open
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
