// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries copy-before-write})
// expected: 7
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::bufferization::AnalysisState::isInPlace
// intermittent: yes
// wrong on: 21 22
// why: With copy-before-write no analysis runs, yet the bufferization of a call takes its state for that of One-Shot Analysis.
// report: https://github.com/llvm/llvm-project/issues/150441
// on main: fixed https://github.com/llvm/llvm-project/pull/186446
// found by: fuzzing
func.func private @same(%tensor: tensor<1xi32>) -> tensor<1xi32> {
  return %tensor : tensor<1xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<7> : tensor<1xi32>
  %result = call @same(%cst) : (tensor<1xi32>) -> tensor<1xi32>
  %element = tensor.extract %result[%c0] : tensor<1xi32>
  vector.print %element : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries copy-before-write})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
