// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/the-emitted-code-does-not-compile-as-C-undeclared-in
// variant of: emitc-expression-lost-at-branch
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1() {
    %expression = emitc.expression  : () -> i32 {
      %0 = "emitc.constant"() <{value = 0 : i32}> : () -> i32
      yield %0 : i32
    }
    cf.br ^bb1(%expression : i32)
  ^bb1(%x: i32):  // pred: ^bb0
    return
  }
  func.func @main() {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
