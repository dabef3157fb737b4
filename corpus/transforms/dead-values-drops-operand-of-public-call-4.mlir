// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand/plain-ops
// variant of: dead-values-drops-operand-of-public-call
// wrong on: 22
// found by: fuzzing
module {
  func.func @f0(%buffer: memref<i32, strided<[], offset: ?>>) {
    return
  }
  func.func @main() {
    %buffer = memref.alloca() : memref<i32>
    %cast = memref.cast %buffer : memref<i32> to memref<i32, strided<[], offset: ?>>
    call @f0(%cast) : (memref<i32, strided<[], offset: ?>>) -> ()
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
