// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 1
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 2
// signature: miscompile/form-expressions/pass+emitc.add+emitc.assign+emitc.call+emitc.cast+emitc.load+emitc.mul+emitc.subscript
// variant of: emitc-expression-repeats-call
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<1x1xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
    %sum = arith.addi %element, %c1_i32 : i32
    memref.store %sum, %buffer[%c0, %c0] : memref<1x1xi32>
    return %sum : i32
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<1x1xi32>
    memref.store %c0_i32, %buffer[%c0, %c0] : memref<1x1xi32>
    %result = call @f0(%buffer) : (memref<1x1xi32>) -> i32
    %product = arith.muli %result, %result : i32
    vector.print %product : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
