// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/tensor.extract_slice
// intermittent: yes
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0() -> tensor<2x2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cast = tensor.cast %cst : tensor<2x2xi32> to tensor<*xi32>
    %cast_0 = tensor.cast %cast : tensor<*xi32> to tensor<2x2xi32>
    return %cast_0 : tensor<2x2xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %result = call @f0() : () -> tensor<2x2xi32>
    %extract_slice = tensor.extract_slice %result[0, %c0] [1, 2] [1, 1] : tensor<2x2xi32> to tensor<1x2xi32>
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
