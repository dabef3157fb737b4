// corpus format: 1
// passes: builtin.module(func.func(scf-for-loop-peeling))
// expected: 100
// status: known
// pass: scf-for-loop-peeling
// kind: wrong-result
// actual: 101
// signature: miscompile/scf-for-loop-peeling/ForLoopPeelingPattern+loop-results+scf.for+step
// wrong on: 19 20 21 22
// why: The split point ub - (ub - lb) mod step falls below ub for an inverted dynamic range, so the remainder loop runs once.
// report: https://github.com/llvm/llvm-project/issues/223232
// on main: fixed https://github.com/llvm/llvm-project/pull/223257
// found by: others
func.func @count(%from: index, %to: index) -> i32 {
  %c4 = arith.constant 4 : index
  %start = arith.constant 100 : i32
  %one = arith.constant 1 : i32
  %n = scf.for %k = %from to %to step %c4 iter_args(%t = %start) -> i32 {
    %u = arith.addi %t, %one : i32
    scf.yield %u : i32
  }
  return %n : i32
}
func.func @main() {
  %from = arith.constant 11 : index
  %to = arith.constant 6 : index
  %n = func.call @count(%from, %to) : (index, index) -> i32
  vector.print %n : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-for-loop-peeling))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
