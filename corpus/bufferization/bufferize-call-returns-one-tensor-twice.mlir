// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries})
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 1
// signature: miscompile/one-shot-bufferize/pass+bufferize-function-boundaries
// wrong on: 19 20 21 22
// why: aliasingFuncOpBBArgsAnalysis records which results alias an argument, but not which alias each other. Once the operand is copied, two results that share the copy count as distinct, so a write to one in place changes the other.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    return %tensor, %tensor : tensor<1xi32>, tensor<1xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1xi32>
    %result:2 = call @f0(%cst) : (tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>)
    %insert = tensor.insert %c1_i32 into %result#0[%c0] : tensor<1xi32>
    %element = tensor.extract %result#1[%c0] : tensor<1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
