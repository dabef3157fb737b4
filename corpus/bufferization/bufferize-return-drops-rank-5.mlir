// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+bufferize-function-boundaries
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1() -> tensor<?x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cast = tensor.cast %cst : tensor<1x1xi32> to tensor<*xi32>
    %cast_0 = tensor.cast %cast : tensor<*xi32> to tensor<?x1xi32>
    return %cast_0 : tensor<?x1xi32>
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = call @f1() : () -> tensor<?x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%result : tensor<?x1xi32>) -> tensor<?x1xi32>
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
