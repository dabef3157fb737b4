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
#map = affine_map<() -> ()>
module {
  func.func private @f1(%tensor: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    return %tensor, %tensor : tensor<i32>, tensor<i32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<i32>
    %c0_i32 = arith.constant 0 : i32
    %result:2 = call @f1(%cst) : (tensor<i32>) -> (tensor<i32>, tensor<i32>)
    %generic:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} outs(%result#1, %result#0 : tensor<i32>, tensor<i32>) {
    ^bb0(%out: i32, %out_0: i32):
      linalg.yield %c0_i32, %c1_i32 : i32, i32
    } -> (tensor<i32>, tensor<i32>)
    %element = tensor.extract %generic#0[] : tensor<i32>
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
