// corpus format: 1
// passes: builtin.module(remove-dead-values)
// status: known
// pass: remove-dead-values
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+branch+cf.br+cf.cond_br
// variant of: dead-values-unbalanced-branch
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %false = arith.constant false
    %condition = arith.cmpi ugt, %c0_i32, %c0_i32 : i32
    cf.cond_br %condition, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%condition, %false : i1, i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%false, %condition : i1, i1)
  ^bb3(%flag: i1, %flag_0: i1):  // 2 preds: ^bb1, ^bb2
    cf.cond_br %flag_0, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    return
  ^bb5:  // pred: ^bb3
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
