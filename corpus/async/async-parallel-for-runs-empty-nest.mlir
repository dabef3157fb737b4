// corpus format: 1
// passes: builtin.module(async-parallel-for{async-dispatch=true num-workers=2 min-task-size=1})
// expected: 0
// status: known
// pass: async-parallel-for
// kind: wrong-result
// actual: 9
// signature: miscompile/async-parallel-for/AsyncParallelForRewrite+scf.parallel
// wrong on: 19 20 21 22
// why: Per-axis trip counts are not clamped at zero, so two negative counts multiply into a positive amount of work.
// report: https://github.com/llvm/llvm-project/issues/225254
// on main: open
// found by: others
func.func @tally(%lo: index, %hi: index, %hits: memref<i64>) {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i64
  scf.parallel (%r, %c) = (%lo, %lo) to (%hi, %hi) step (%c1, %c1) {
    %old = memref.atomic_rmw addi %one, %hits[] : (i64, memref<i64>) -> i64
    scf.reduce
  }
  return
}
func.func @main() {
  %lo = arith.constant 7 : index
  %hi = arith.constant 4 : index
  %zero = arith.constant 0 : i64
  %hits = memref.alloc() : memref<i64>
  memref.store %zero, %hits[] : memref<i64>
  func.call @tally(%lo, %hi, %hits) : (index, index, memref<i64>) -> ()
  %n = memref.load %hits[] : memref<i64>
  vector.print %n : i64
  memref.dealloc %hits : memref<i64>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for{async-dispatch=true num-workers=2 min-task-size=1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
