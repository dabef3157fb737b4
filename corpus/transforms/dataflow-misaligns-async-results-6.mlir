// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: leak
// signature: leak/dataflow/pass+async.func+task
// variant of: dataflow-misaligns-async-results
// wrong on: 22
// found by: fuzzing
module {
  async.func private @task0() -> !async.token {
    return
  }
  func.func @main() {
    %result = async.call @task0() : () -> !async.token
    %token = async.execute [%result] {
      %buffer = memref.alloc() : memref<1x1xi32>
      memref.dealloc %buffer : memref<1x1xi32>
      async.yield
    }
    async.await %token : !async.token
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
