// corpus format: 1
// passes: builtin.module(lift-cf-to-scf,canonicalize{top-down=false})
// expected: 0 0
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/pass+effect-in-loop+loop-results+scf.if+scf.while
// variant of: while-if-sinking-duplicate-operand
// wrong on: 22
// found by: fuzzing
module {
  func.func @f1(%x: f32, %x_0: f32, %x_1: f32) {
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c1_i32, %x_1, %x_0 : i32, f32, f32)
  ^bb1(%x_2: i32, %x_3: f32, %x_4: f32):  // 2 preds: ^bb0, ^bb2
    %condition = arith.cmpi slt, %x_2, %c3_i32 : i32
    cf.cond_br %condition, ^bb2(%x_2, %x_4 : i32, f32), ^bb3
  ^bb2(%x_5: i32, %x_6: f32):  // pred: ^bb1
    vector.print %x_6 : f32
    %sum = arith.addf %x_6, %x : f32
    %sum_7 = arith.addi %x_5, %c1_i32 : i32
    cf.br ^bb1(%sum_7, %sum, %sum : i32, f32, f32)
  ^bb3:  // pred: ^bb1
    return
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    call @f1(%cst, %cst, %cst) : (f32, f32, f32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf,canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
