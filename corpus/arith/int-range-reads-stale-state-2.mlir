// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: fixed
// pass: int-range-optimizations
// kind: wrong-result
// signature: miscompile/int-range-optimizations/cf.cond_br
// intermittent: yes
// variant of: int-range-reads-stale-state
// found by: fuzzing
module {
  func.func private @f0() -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    cf.br ^bb1(%c1_i64 : i64)
  ^bb1(%x: i64):  // pred: ^bb0
    cf.switch %c3_i64 : i64, [
      default: ^bb2,
      1: ^bb4(%c3_i64 : i64),
      3: ^bb4(%c1_i64 : i64),
      268435457: ^bb3
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb4(%c0_i64 : i64)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%c0_i64 : i64)
  ^bb4(%x_0: i64):  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb3
    %condition = arith.cmpi slt, %c0_i64, %x_0 : i64
    cf.cond_br %condition, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    return %c0_i64 : i64
  ^bb6:  // pred: ^bb4
    return %x_0 : i64
  }
  func.func @main() {
    %result = call @f0() : () -> i64
    vector.print %result : i64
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
