// corpus format: 1
// passes: builtin.module(arith-expand)
// expected: -6553
// status: fixed
// pass: arith-expand
// kind: wrong-result
// wrong on: 19 20
// why: The expansion of signed ceiling division negates the dividend, which overflows for the most negative value.
// report: https://github.com/llvm/llvm-project/issues/106519
// on main: fixed https://github.com/llvm/llvm-project/pull/133774
// found by: others
func.func @div_up(%a: i16, %b: i16) -> i16 {
  %q = arith.ceildivsi %a, %b : i16
  return %q : i16
}
func.func @main() {
  %a = arith.constant -32768 : i16
  %b = arith.constant 5 : i16
  %q = func.call @div_up(%a, %b) : (i16, i16) -> i16
  vector.print %q : i16
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
