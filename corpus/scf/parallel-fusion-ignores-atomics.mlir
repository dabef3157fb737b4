// corpus format: 1
// passes: builtin.module(scf-parallel-loop-fusion)
// status: known
// pass: scf-parallel-loop-fusion
// kind: data-race
// signature: data-race/scf-parallel-loop-fusion/pass+access+scf.parallel
// wrong on: 16 17 19 20 21 22
// why: Only memref.load and memref.store count as accesses, so a loop that updates a buffer atomically is fused with one that reads it.
// report: https://github.com/llvm/llvm-project/pull/179284
// on main: fixed https://github.com/llvm/llvm-project/pull/179284
// found by: fuzzing
module {
  func.func @main() {
    %buffer = memref.alloc() : memref<i32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %c2) step (%c1, %c1) {
      %generic_atomic_rmw = memref.generic_atomic_rmw %buffer[] : memref<i32> {
      ^bb0(%x: i32):
        memref.atomic_yield %c0_i32 : i32
      }
      scf.reduce 
    }
    scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %c2) step (%c1, %c1) {
      %element = memref.load %buffer[] : memref<i32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
