// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// status: known
// pass: form-expressions
// kind: invalid-ir
// signature: invalid-ir/form-expressions/the-emitted-code-does-not-compile-as-C-undeclared-in
// wrong on: 22
// why: An expression that is to be inlined into its one use is never emitted if that use is a branch operand.
// found by: fuzzing
module {
  func.func @f2(%x: i32) -> i32 {
    %false = arith.constant false
    %c0_i32 = arith.constant 0 : i32
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %x : i32
  ^bb2:  // pred: ^bb0
    return %c0_i32 : i32
  }
  func.func @main() {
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
