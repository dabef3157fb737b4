// corpus format: 1
// passes: builtin.module(remove-dead-values)
// expected: 0
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/wrong-type+branch
// variant of: dead-values-unbalanced-branch
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %false = arith.constant false
    cf.cond_br %false, ^bb2(%c0_i32_0, %false : i32, i1), ^bb1(%false : i1)
  ^bb1(%flag: i1):  // pred: ^bb0
    cf.br ^bb2(%c0_i32, %flag : i32, i1)
  ^bb2(%x: i32, %flag_1: i1):  // 2 preds: ^bb0, ^bb1
    vector.print %c0_i32 : i32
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
