// corpus format: 1
// passes: builtin.module(func.func(canonicalize))
// status: known
// pass: canonicalize
// kind: compiler-hang
// signature: compiler-hang/canonicalize/pass+branch
// variant of: canonicalize-folds-op-that-uses-itself
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c-1_i8 = arith.constant -1 : i8
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    cf.switch %c-1_i8 : i8, [
      default: ^bb2(%c1_i32 : i32),
      255: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    return
  ^bb2(%x: i32):  // 2 preds: ^bb0, ^bb3
    cf.cond_br %false, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %sum = arith.addi %x, %c1_i32 : i32
    cf.br ^bb2(%sum : i32)
  ^bb4:  // pred: ^bb2
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
