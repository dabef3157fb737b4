// corpus format: 1
// passes: builtin.module(inline)
// status: known
// pass: inline
// kind: compiler-hang
// signature: compiler-hang/inline/plain-ops
// intermittent: yes
// variant of: canonicalize-folds-op-that-uses-itself
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f8(%x: i8, %n: index, %n_0: index) {
    cf.switch %x : i8, [
      default: ^bb1,
      225: ^bb2,
      128: ^bb3,
      255: ^bb4
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb5(%n : index)
  ^bb2:  // pred: ^bb0
    return
  ^bb3:  // pred: ^bb0
    return
  ^bb4:  // pred: ^bb0
    return
  ^bb5(%n_1: index):  // 2 preds: ^bb1, ^bb6
    %condition = arith.cmpi slt, %n_1, %n : index
    cf.cond_br %condition, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %sum = arith.addi %n_1, %n_0 : index
    cf.br ^bb5(%sum : index)
  ^bb7:  // pred: ^bb5
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c-1_i8 = arith.constant -1 : i8
    call @f8(%c-1_i8, %c1, %c1) : (i8, index, index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
