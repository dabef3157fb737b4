// corpus format: 1
// passes: builtin.module(async-to-async-runtime)
// status: known
// pass: async-to-async-runtime
// kind: invalid-ir
// signature: invalid-ir/async-to-async-runtime/reference-to-block-defined-in-another-region
// variant of: async-assert-in-loop-splits-block
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %false = arith.constant false
    %token = async.execute {
      scf.execute_region {
        cf.assert %false, "ERROR: Runtime op verification failed\0A^ out-of-bounds access\0ALocation: loc(unknown)"
        scf.yield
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
