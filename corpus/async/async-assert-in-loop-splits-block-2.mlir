// corpus format: 1
// passes: builtin.module(async-func-to-async-runtime)
// status: known
// pass: async-func-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-to-async-runtime/expects-region-to-have-or-blocks
// variant of: async-assert-in-loop-splits-block
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
async.func private @task() -> !async.token {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %c1 step %c1 {
    %inside = arith.cmpi slt, %i, %c1 : index
    cf.assert %inside, "always holds"
  }
  return
}
func.func @main() {
  %token = async.call @task() : () -> !async.token
  async.await %token : !async.token
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-func-to-async-runtime)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
