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
  func.func @f0(%tensor: tensor<?xi32>) {
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %empty = tensor.empty(%c0) : tensor<?xi32>
    call @f0(%empty) : (tensor<?xi32>) -> ()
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
