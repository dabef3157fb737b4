// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0
// status: known
// pass: one-shot-bufferize
// kind: uninitialized-read
// signature: miscompile/one-shot-bufferize/pass+linalg.map+uninitialized-read
// contested: upstream has not settled whether the payload of 'linalg.map' may read its init argument (https://github.com/llvm/llvm-project/issues/196959)
// wrong on: 22
// why: MapOp says that its payload never uses the init operand, although the region takes it as an argument, so the init is not copied.
// report: https://github.com/llvm/llvm-project/issues/213241
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %map = linalg.map ins(%cst, %cst : tensor<1x1xi32>, tensor<1x1xi32>) outs(%cst : tensor<1x1xi32>)
      (%in: i32, %in_0: i32, %init: i32) {
        linalg.yield %init : i32
      }
    %element = tensor.extract %map[%c0, %c0] : tensor<1x1xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
