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
  func.func private @f1(%n: index) -> (tensor<?x?xi32>, tensor<?x?xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<1> : tensor<1x1xi32>
    %pad = tensor.pad %cst low[%n, %n] high[0, 0] {
    ^bb0(%n_0: index, %n_1: index):
      tensor.yield %c0_i32 : i32
    } : tensor<1x1xi32> to tensor<?x?xi32>
    return %pad, %pad : tensor<?x?xi32>, tensor<?x?xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %result:2 = call @f1(%c0) : (index) -> (tensor<?x?xi32>, tensor<?x?xi32>)
    %insert = tensor.insert %c0_i32 into %result#1[%c0, %c0] : tensor<?x?xi32>
    %element = tensor.extract %result#0[%c0, %c0] : tensor<?x?xi32>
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
