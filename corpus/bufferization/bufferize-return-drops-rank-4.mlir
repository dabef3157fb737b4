// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/tensor.insert_slice
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func private @f1() -> tensor<?x3xi32> {
    %cst = arith.constant dense<0> : tensor<3x3xi32>
    %cast = tensor.cast %cst : tensor<3x3xi32> to tensor<*xi32>
    %cast_0 = tensor.cast %cast : tensor<*xi32> to tensor<?x3xi32>
    return %cast_0 : tensor<?x3xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<3x2xi32>
    %result = call @f1() : () -> tensor<?x3xi32>
    %insert_slice = tensor.insert_slice %cst into %result[0, %c0] [3, 2] [1, 1] : tensor<3x2xi32> into tensor<?x3xi32>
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
