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
  memref.global "private" @global1 : memref<1xindex> = dense<0>
  func.func @f0(%buffer: memref<1xindex>) {
    return
  }
  func.func @main() {
    %buffer = memref.get_global @global1 : memref<1xindex>
    call @f0(%buffer) : (memref<1xindex>) -> ()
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
