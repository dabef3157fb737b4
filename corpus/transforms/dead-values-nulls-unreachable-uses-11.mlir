// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/region
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%x: f32, %token: !async.token) {
    %token_0, %bodyResults = async.execute -> !async.value<f32> {
      async.await %token : !async.token
      async.yield %x : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
