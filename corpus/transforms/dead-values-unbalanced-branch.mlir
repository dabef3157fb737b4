// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 12
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/branch-has-operands-for-successor-but-target-block-has
// wrong on: 20 21 22
// why: A dead block argument is removed, but only the predecessors whose incoming value is itself dead lose the matching operand.
// report: https://github.com/llvm/llvm-project/issues/217015
// on main: open
// found by: others
func.func @route(%flag: i1, %x: i64) -> i64 {
  %unused = arith.constant 99 : i64
  cf.cond_br %flag, ^merge(%x : i64), ^detour
^detour:
  cf.br ^merge(%unused : i64)
^merge(%ignored: i64):
  %twice = arith.addi %x, %x : i64
  return %twice : i64
}
func.func @main() {
  %flag = arith.constant true
  %x = arith.constant 6 : i64
  %r = func.call @route(%flag, %x) : (i1, i64) -> i64
  vector.print %r : i64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
