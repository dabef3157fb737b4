// corpus format: 1
// passes: builtin.module(arith-emulate-wide-int)
// expected: 0
// status: known
// pass: arith-emulate-wide-int
// kind: undefined-behavior
// signature: miscompile/arith-emulate-wide-int/pass+shift
// wrong on: 17 19 20 21 22
// why: The emulated shift moves the bits that cross between the halves by their width less the amount, which is poison for an amount of 0.
// report: https://github.com/llvm/llvm-project/pull/198457
// on main: fixed https://github.com/llvm/llvm-project/pull/198457
// found by: fuzzing
func.func @main() {
  %c0_i64 = arith.constant 0 : i64
  %difference = arith.subi %c0_i64, %c0_i64 : i64
  %shrui = arith.shrui %difference, %difference : i64
  %low = arith.trunci %shrui : i64 to i32
  vector.print %low : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
