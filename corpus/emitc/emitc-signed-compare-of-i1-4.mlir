// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 1
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// actual: 0
// signature: miscompile/convert-to-emitc/pass+arith.cmpf
// variant of: emitc-signed-compare-of-i1
// wrong on: 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %false = arith.constant false
    %condition = arith.cmpf ord, %cst, %cst : f32
    %condition_0 = arith.cmpi sge, %false, %condition : i1
    vector.print %condition_0 : i1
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
