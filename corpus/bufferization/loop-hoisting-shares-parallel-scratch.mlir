// corpus format: 1
// passes: builtin.module(func.func(buffer-loop-hoisting),func.func(lower-affine),async-parallel-for{async-dispatch=false num-workers=2 min-task-size=1})
// expected: 5 6
// status: known
// pass: buffer-loop-hoisting
// kind: data-race
// signature: data-race/buffer-loop-hoisting/pass+parallel
// wrong on: 19 20 21 22
// why: affine.parallel is taken for a sequential loop, so a per-iteration scratch buffer is hoisted and then shared by concurrent iterations.
// report: https://github.com/llvm/llvm-project/issues/225149
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant 5 : index
  %res = memref.alloc() : memref<2xindex>
  affine.parallel (%lane) = (0) to (2) {
    %scratch = memref.alloca() : memref<index>
    memref.store %lane, %scratch[] : memref<index>
    scf.for %k = %c0 to %rounds step %c1 {
      %v = memref.load %scratch[] : memref<index>
      %w = arith.addi %v, %c1 : index
      memref.store %w, %scratch[] : memref<index>
    }
    %total = memref.load %scratch[] : memref<index>
    memref.store %total, %res[%lane] : memref<2xindex>
  }
  %a = memref.load %res[%c0] : memref<2xindex>
  %b = memref.load %res[%c1] : memref<2xindex>
  vector.print %a : index
  vector.print %b : index
  memref.dealloc %res : memref<2xindex>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting),func.func(lower-affine),async-parallel-for{async-dispatch=false num-workers=2 min-task-size=1})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
