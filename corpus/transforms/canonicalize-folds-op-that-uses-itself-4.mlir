// corpus format: 1
// passes: builtin.module(inline{max-iterations=1},canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/plain-ops
// intermittent: yes
// variant of: canonicalize-folds-op-that-uses-itself
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%x: i8, %n: index, %x_0: i32, %n_1: index, %n_2: index) -> index {
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c15 = arith.constant 15 : index
    %c-1_i8 = arith.constant -1 : i8
    %false = arith.constant false
    cf.switch %x : i8, [
      default: ^bb1,
      2: ^bb2(%c-1_i8, %c15, %c2 : i8, index, index)
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%x, %n_1, %n : i8, index, index)
  ^bb2(%x_3: i8, %n_4: index, %n_5: index):  // 2 preds: ^bb0, ^bb1
    %condition = arith.cmpi sge, %n_5, %n_4 : index
    cf.cond_br %condition, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb5(%x_0, %n_4, %c1_i32 : i32, index, i32)
  ^bb4:  // pred: ^bb2
    return %n_2 : index
  ^bb5(%x_6: i32, %n_7: index, %x_8: i32):  // 2 preds: ^bb3, ^bb10
    %condition_9 = arith.cmpi slt, %x_8, %x_0 : i32
    cf.cond_br %condition_9, ^bb6, ^bb11(%n_7 : index)
  ^bb6:  // pred: ^bb5
    cf.br ^bb7
  ^bb7:  // pred: ^bb6
    cf.cond_br %false, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %extsi = arith.extsi %x_3 : i8 to i16
    %trunci = arith.trunci %extsi : i16 to i1
    cf.br ^bb10(%trunci : i1)
  ^bb9:  // pred: ^bb7
    cf.br ^bb10(%condition : i1)
  ^bb10(%flag: i1):  // 2 preds: ^bb8, ^bb9
    %sum = arith.addi %x_8, %c1_i32 : i32
    cf.br ^bb5(%x_6, %n_7, %sum : i32, index, i32)
  ^bb11(%n_10: index):  // pred: ^bb5
    return %n_10 : index
  }
  func.func @main() {
    %c313331581602029218 = arith.constant 313331581602029218 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i8 = arith.constant 2 : i8
    %result = call @f0(%c2_i8, %c313331581602029218, %c0_i32, %c313331581602029218, %c313331581602029218) : (i8, index, i32, index, index) -> index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{max-iterations=1},canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
