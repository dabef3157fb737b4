// corpus format: 1
// passes: builtin.module(memref-emulate-wide-int)
// expected: 0
// status: known
// pass: memref-emulate-wide-int
// kind: undefined-behavior
// signature: miscompile/memref-emulate-wide-int/pass+shift
// variant of: wide-shift-by-zero
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
func.func @main() {
  %c0_i64 = arith.constant 0 : i64
  %difference = arith.subi %c0_i64, %c0_i64 : i64
  %shrui = arith.shrui %difference, %difference : i64
  vector.print %shrui : i64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
