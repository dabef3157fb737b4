// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 1
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// signature: miscompile/convert-to-emitc/pass+cf.cond_br
// variant of: emitc-signed-compare-of-i1
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %true = arith.constant true
    %condition = arith.cmpi ne, %true, %true : i1
    %condition_0 = arith.cmpi sle, %condition, %true : i1
    cf.cond_br %condition_0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    vector.print %true : i1
    return
  ^bb2:  // pred: ^bb0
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
