// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 0
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 0 0
// signature: miscompile/form-expressions/pass+emitc.bitwise_right_shift+emitc.call+emitc.cast+emitc.cmp+emitc.conditional+emitc.expression
// variant of: emitc-expression-repeats-call
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %false = arith.constant false
    vector.print %false : i1
    return %c0_i32 : i32
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = call @f0() : () -> i32
    %shrsi = arith.shrsi %c0_i32, %result : i32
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
