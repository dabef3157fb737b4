// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 1
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// actual: 0
// signature: miscompile/convert-to-emitc/pass+arith.select
// variant of: emitc-signed-compare-of-i1
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f0(%flag: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %false = arith.constant false
    %condition = arith.cmpi sgt, %flag, %false : i1
    %select = arith.select %condition, %c0_i32, %c1_i32 : i32
    return %select : i32
  }
  func.func @main() {
    %true = arith.constant true
    %result = call @f0(%true) : (i1) -> i32
    vector.print %result : i32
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
