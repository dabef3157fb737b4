// corpus format: 1
// passes: builtin.module(lift-cf-to-scf)
// status: known
// pass: lift-cf-to-scf
// kind: invalid-ir
// signature: invalid-ir/lift-cf-to-scf/has-duplicate-case-value
// wrong on: 19 20 21 22
// why: IndexSwitchOp::verify looks for duplicate cases with a DenseSet<int64_t>, which reserves the largest number as its empty key.
// found by: fuzzing
module {
  func.func @f3(%x: i64) {
    cf.switch %x : i64, [
      default: ^bb1,
      10: ^bb2,
      9223372036854775807: ^bb3
    ]
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    return
  ^bb3:  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
