// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})
// expected: 40
// status: fixed
// pass: one-shot-bufferize
// kind: undefined-behavior
// wrong on: 19
// why: With identity layouts at function boundaries a slice at a dynamic offset is cast instead of copied for the call, so the callee ignores the offset.
// report: https://github.com/llvm/llvm-project/issues/83276
// on main: fixed
// found by: others
func.func private @second(%t: tensor<2xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %v = tensor.extract %t[%c1] : tensor<2xi32>
  return %v : i32
}
func.func @main() {
  %at = arith.constant 2 : index
  %row = arith.constant dense<[10, 20, 30, 40, 50, 60]> : tensor<6xi32>
  %window = tensor.extract_slice %row[%at] [2] [1] : tensor<6xi32> to tensor<2xi32>
  %v = func.call @second(%window) : (tensor<2xi32>) -> i32
  vector.print %v : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
