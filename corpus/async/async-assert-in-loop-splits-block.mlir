// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// status: known
// pass: async-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-to-async-runtime/expects-region-to-have-or-blocks
// wrong on: 16 17 19 20 21 22
// why: A cf.assert in a task becomes a branch to the error block even inside an scf.for, whose region must stay one block.
// on main: open
// found by: fuzzing
func.func @main() {
  %token = async.execute {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %i = %c0 to %c1 step %c1 {
      %inside = arith.cmpi slt, %i, %c1 : index
      cf.assert %inside, "always holds"
    }
    async.yield
  }
  async.await %token : !async.token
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
