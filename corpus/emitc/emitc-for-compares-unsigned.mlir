// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 4
// status: known
// pass: convert-to-emitc
// kind: wrong-result
// actual: 0
// signature: miscompile/convert-to-emitc/pass+loop-results+scf.for
// wrong on: 21 22
// why: The bounds of an scf.for are signed, but its index becomes a size_t, so a loop from a negative bound does not run.
// found by: fuzzing
func.func @main() {
  %from = arith.constant -3 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %n = scf.for %i = %from to %c1 step %c1 iter_args(%t = %zero) -> i32 {
    %u = arith.addi %t, %one : i32
    scf.yield %u : i32
  }
  vector.print %n : i32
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
