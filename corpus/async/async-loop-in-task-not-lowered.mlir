// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// expected: 3
// status: known
// pass: async-to-async-runtime
// kind: lowering-failure
// signature: lowering-failure/async-to-async-runtime/failed-to-legalize-operation-scf-region-that-was-explicitly-marked-illegal
// wrong on: 14 15 16 17 19 20 21 22
// why: AsyncToAsyncRuntimePass lowers an scf.for with async ops in a task to branches, but its conversion target does not allow the arith.addi and arith.cmpi that this lowering creates.
// on main: open
// found by: others
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloc() : memref<3x3xi64>
  %g = async.create_group %c3 : !async.group
  scf.for %i = %c0 to %c3 step %c1 {
    %t = async.execute {
      %h = async.create_group %c3 : !async.group
      scf.for %j = %c0 to %c3 step %c1 {
        %u = async.execute {
          %s = arith.addi %i, %j : index
          %v = arith.index_cast %s : index to i64
          memref.store %v, %m[%i, %j] : memref<3x3xi64>
          async.yield
        }
        %k = async.add_to_group %u, %h : !async.token
      }
      async.await_all %h
      async.yield
    }
    %k = async.add_to_group %t, %g : !async.token
  }
  async.await_all %g
  %c2 = arith.constant 2 : index
  %x = memref.load %m[%c2, %c1] : memref<3x3xi64>
  vector.print %x : i64
  memref.dealloc %m : memref<3x3xi64>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-to-async-runtime)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
