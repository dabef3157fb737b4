// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: compiler-crash
// signature: compiler-crash/remove-dead-values/ConditionPropagation::matchAndRewrite
// variant of: dead-values-nulls-unreachable-uses
// wrong on: 21 22
// found by: fuzzing
module {
  func.func private @recursive7() {
    %false = arith.constant false
    scf.if %false {
      func.call @recursive7() : () -> ()
    } else {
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
