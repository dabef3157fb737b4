// corpus format: 1
// passes: builtin.module(convert-arith-to-emitc,form-expressions)
// status: known
// pass: form-expressions
// kind: invalid-ir
// signature: invalid-ir/form-expressions/the-emitted-code-does-not-compile-as-C-lvalue-required
// wrong on: 22
// why: A negative constant is inlined after a unary minus without a space or parentheses, so the two signs read as a decrement.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %difference = arith.subf %cst, %cst_0 : f32
    %negf = arith.negf %difference : f32
    cf.br ^bb1(%negf : f32)
  ^bb1(%x: f32):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "emitc"
    }
  }
#-}
