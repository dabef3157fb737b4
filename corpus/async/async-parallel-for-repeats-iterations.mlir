// corpus format: 1
// passes: builtin.module(async-parallel-for{num-workers=1 min-task-size=2})
// expected: 18
// status: known
// pass: async-parallel-for
// kind: wrong-result
// actual: 34
// signature: miscompile/async-parallel-for/AsyncParallelForRewrite+scf.parallel
// wrong on: 16 17 19 20 21 22
// why: The size of a block of work is rounded up to whole inner loops but the number of blocks is not recomputed, so a block past the end wraps around and iterations run twice.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %z = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<i32>
  memref.store %z, %m[] : memref<i32>
  scf.parallel (%j, %k) = (%c0, %c0) to (%c9, %c2) step (%c1, %c1) {
    %o = memref.atomic_rmw addi %one, %m[] : (i32, memref<i32>) -> i32
    scf.reduce
  }
  %r = memref.load %m[] : memref<i32>
  vector.print %r : i32
  memref.dealloc %m : memref<i32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for{num-workers=1 min-task-size=2})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
