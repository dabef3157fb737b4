// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+bufferize-function-boundaries+dynamic+of-index+task+tensor.reshape
// variant of: bufferize-call-returns-one-tensor-twice
// wrong on: 16 21 22
// found by: fuzzing
module {
  func.func @f1(%tensor: tensor<?x?x2xi32>) -> (tensor<?x?x2xi32>, tensor<?x?x2xi32>) {
    return %tensor, %tensor : tensor<?x?x2xi32>, tensor<?x?x2xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<[1, 2, 2]> : tensor<3xindex>
    %cst_0 = arith.constant dense<4> : tensor<1xindex>
    %cst_1 = arith.constant dense<0> : tensor<4x1x1xi32>
    %reshape = tensor.reshape %cst_1(%cst) : (tensor<4x1x1xi32>, tensor<3xindex>) -> tensor<?x?x2xi32>
    %result:2 = call @f1(%reshape) : (tensor<?x?x2xi32>) -> (tensor<?x?x2xi32>, tensor<?x?x2xi32>)
    %token, %bodyResults:2 = async.execute -> (!async.value<i32>, !async.value<i32>) {
      %insert = tensor.insert %c1_i32 into %result#1[%c0, %c0, %c0] : tensor<?x?x2xi32>
      %reshape_2 = tensor.reshape %insert(%cst_0) : (tensor<?x?x2xi32>, tensor<1xindex>) -> tensor<?xi32>
      %element_3 = tensor.extract %reshape_2[%c0] : tensor<?xi32>
      async.yield %element_3, %c0_i32 : i32, i32
    }
    %awaited = async.await %bodyResults#1 : !async.value<i32>
    %element = tensor.extract %result#0[%c0, %c0, %c0] : tensor<?x?x2xi32>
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
