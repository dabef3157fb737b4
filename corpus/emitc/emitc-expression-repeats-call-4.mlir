// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 0
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 0 0
// signature: miscompile/form-expressions/pass+emitc.call+emitc.cast+emitc.mul
// variant of: emitc-expression-repeats-call
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    vector.print %c0 : index
    return %c0_i32 : i32
  }
  func.func @main() {
    %result = call @f0() : () -> i32
    %product = arith.muli %result, %result : i32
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
