// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 1
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// actual: 0
// signature: miscompile/convert-to-emitc/pass
// wrong on: 21 22
// why: CmpIOpConversion compares i1 operands as C's bool, in which true is 1, although a signed predicate takes true for -1.
// on main: open
// found by: fuzzing
func.func @above(%a: i1, %b: i1) -> i1 {
  %r = arith.cmpi sgt, %a, %b : i1
  return %r : i1
}
func.func @main() {
  %false = arith.constant false
  %true = arith.constant true
  %r = func.call @above(%false, %true) : (i1, i1) -> i1
  vector.print %r : i1
  return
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
      oracles: "emitc"
    }
  }
#-}
