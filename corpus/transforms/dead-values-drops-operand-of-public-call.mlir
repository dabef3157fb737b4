// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index) {
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    call @f0(%c0) : (index) -> ()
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
