// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 3 3 3
// status: fixed
// pass: remove-dead-values
// kind: invalid-ir
// wrong on: 21
// why: An unused induction variable is treated as a removable block argument of scf.for.
// report: https://github.com/llvm/llvm-project/issues/157934
// on main: fixed https://github.com/llvm/llvm-project/pull/161117
// found by: others
func.func @repeat(%n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %k = %c0 to %n step %c1 iter_args(%t = %x) -> i32 {
    vector.print %t : i32
    scf.yield %x : i32
  }
  return %r : i32
}
func.func @main() {
  %n = arith.constant 2 : index
  %x = arith.constant 3 : i32
  %r = func.call @repeat(%n, %x) : (index, i32) -> i32
  vector.print %r : i32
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
