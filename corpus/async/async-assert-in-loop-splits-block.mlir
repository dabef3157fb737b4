// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// status: known
// pass: async-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-to-async-runtime/expects-region-to-have-or-blocks
// wrong on: 16 17 19 20 21 22
// why: A cf.assert in a task becomes a branch to the error block even inside an scf.for, whose region must stay one block.
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %false = arith.constant false
    %token = async.execute {
      scf.for %i = %c1 to %c2 step %c1 {
        cf.assert %false, "ERROR: Runtime op verification failed\0A^ out-of-bounds access\0ALocation: loc(unknown)"
      }
      async.yield
    }
    return
  }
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
