// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 0
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// signature: miscompile/convert-to-emitc/pass+scf.if
// variant of: emitc-signed-compare-of-i1
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @f2(%flag: i1) {
    %cst = arith.constant 0.000000e+00 : f32
    %true = arith.constant true
    %condition = arith.cmpi sgt, %flag, %true : i1
    scf.if %condition {
      vector.print %cst : f32
    }
    return
  }
  func.func @main() {
    %false = arith.constant false
    call @f2(%false) : (i1) -> ()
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
