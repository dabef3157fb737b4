// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/call
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) -> (tensor<1x?x1xi32>, tensor<1x?x1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<1x?x1xi32>
    %insert = tensor.insert %c0_i32 into %empty[%n, %n, %n] : tensor<1x?x1xi32>
    return %insert, %insert : tensor<1x?x1xi32>, tensor<1x?x1xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %result:2 = call @f0(%c0) : (index) -> (tensor<1x?x1xi32>, tensor<1x?x1xi32>)
    %insert = tensor.insert %c1_i32 into %result#1[%c0, %c0, %c0] : tensor<1x?x1xi32>
    %element = tensor.extract %result#0[%c0, %c0, %c0] : tensor<1x?x1xi32>
    vector.print %element : i32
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
