// corpus format: 1
// passes: builtin.module(inline)
// status: known
// pass: inline
// kind: compiler-crash
// signature: compiler-crash/inline/plain-ops
// intermittent: yes
// wrong on: 17 19 20 21 22
// why: Once a loop of blocks becomes unreachable, merging its blocks makes an op its own operand, and folding that op erases it while in use or never ends.
// report: https://github.com/llvm/llvm-project/pull/221152
// on main: open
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
    %c0 = arith.constant 0 : index
    %c-1_i8 = arith.constant -1 : i8
    call @f8(%c-1_i8, %c0, %c0) : (i8, index, index) -> ()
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
