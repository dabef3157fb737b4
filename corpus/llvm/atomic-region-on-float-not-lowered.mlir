// corpus format: 1
// passes: builtin.module(async-to-async-runtime,async-runtime-ref-counting,convert-async-to-llvm,convert-scf-to-cf,convert-to-llvm)
// expected: 15
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+memref.generic_atomic_rmw
// wrong on: 19 20 21 22
// why: memref.generic_atomic_rmw on a float becomes a cmpxchg, which takes only integers and pointers.
// report: https://github.com/llvm/llvm-project/issues/64493
// on main: fixed https://github.com/llvm/llvm-project/pull/194300
// found by: others
func.func @main() {
  %m = memref.alloc() : memref<f32>
  %z = arith.constant 5.0 : f32
  memref.store %z, %m[] : memref<f32>
  %t = async.execute {
    %u = async.execute {
      %r = memref.generic_atomic_rmw %m[] : memref<f32> {
      ^bb0(%c: f32):
        %n = arith.addf %c, %z : f32
        memref.atomic_yield %n : f32
      }
      async.yield
    }
    %q = memref.atomic_rmw addf %z, %m[] : (f32, memref<f32>) -> f32
    async.await %u : !async.token
    async.yield
  }
  async.await %t : !async.token
  %x = memref.load %m[] : memref<f32>
  vector.print %x : f32
  memref.dealloc %m : memref<f32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-to-async-runtime,async-runtime-ref-counting,convert-async-to-llvm,convert-scf-to-cf,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
