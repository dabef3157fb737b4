// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: write-to-constant
// signature: write-to-constant/one-shot-bufferize/pass+bufferize-function-boundaries+cf.br
// variant of: bufferize-call-result-is-constant
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f2() -> tensor<1xi32> {
    %cst = arith.constant dense<0> : tensor<1xi32>
    return %cst : tensor<1xi32>
  }
  func.func private @f1() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %result = call @f2() : () -> tensor<1xi32>
    %insert = tensor.insert %c0_i32 into %result[%c0] : tensor<1xi32>
    cf.br ^bb1(%insert : tensor<1xi32>)
  ^bb1(%tensor: tensor<1xi32>):  // pred: ^bb0
    return
  }
  func.func @main() {
    call @f1() : () -> ()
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
