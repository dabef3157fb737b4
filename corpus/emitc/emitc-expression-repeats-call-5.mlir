// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 0
// status: known
// pass: form-expressions
// kind: wrong-result
// signature: miscompile/form-expressions/pass+emitc.assign+emitc.call+emitc.if+emitc.load
// variant of: emitc-expression-repeats-call
// wrong on: 22
// found by: fuzzing
module {
  func.func @f3(%x: i32) -> i32 {
    %false = arith.constant false
    vector.print %false : i1
    return %x : i32
  }
  func.func @recursive2(%x: i32) -> i32 {
    %false = arith.constant false
    %result = call @f3(%x) : (i32) -> i32
    %result_0 = scf.if %false -> (i32) {
      %result_1 = func.call @recursive2(%result) : (i32) -> i32
      scf.yield %result_1 : i32
    } else {
      scf.yield %x : i32
    }
    return %result_0 : i32
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %result = call @recursive2(%c0_i32) : (i32) -> i32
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
