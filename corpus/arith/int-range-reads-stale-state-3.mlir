// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 1
// signature: miscompile/dataflow/arith.mulsi_extended
// variant of: int-range-reads-stale-state
// wrong on: 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func @twin4() {
    %c0_i32 = arith.constant 0 : i32
    cf.br ^bb1(%c0_i32 : i32)
  ^bb1(%x: i32):  // pred: ^bb0
    return
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %true = arith.constant true
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%x: i32):  // pred: ^bb0
    %mulsi_extended, %mulsi_extended_0 = arith.mulsi_extended %c1_i32, %c0_i32 : i32
    cf.cond_br %true, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    cf.br ^bb4(%mulsi_extended : i32)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%c0_i32 : i32)
  ^bb4(%x_1: i32):  // 2 preds: ^bb2, ^bb3
    vector.print %x_1 : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
