// corpus format: 1
// passes: builtin.module()
// expected: 1
// status: known
// pass: async-runtime
// kind: deadlock
// signature: deadlock/async-runtime/threads
// intermittent: yes
// wrong on: 19 20 21 22
// why: setTokenState runs a token's awaiters while it holds the token's mutex. A task that is resumed there through a group, and then awaits that token, locks the mutex again.
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 2000 : index
  scf.for %i = %c0 to %n step %c1 {
    %outer = async.execute {
      %token = async.execute {
        async.yield
      }
      %group = async.create_group %c1 : !async.group
      %rank = async.add_to_group %token, %group : !async.token
      async.await_all %group
      async.await %token : !async.token
      async.yield
    }
    async.await %outer : !async.token
  }
  vector.print %c1 : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      stock_runtime: true
    }
  }
#-}
