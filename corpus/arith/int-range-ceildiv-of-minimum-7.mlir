// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// expected: -2147483648
// status: known
// pass: arith-unsigned-when-equivalent
// kind: wrong-result
// actual: -1073741824
// signature: miscompile/arith-unsigned-when-equivalent/ConvertCmpIToUnsigned+division
// variant of: int-range-ceildiv-of-minimum
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f9() -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %ceildivsi = arith.ceildivsi %c-2147483648_i32, %c2_i32 : i32
    %condition = arith.cmpi sge, %c2_i32, %ceildivsi : i32
    cf.cond_br %condition, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c-2147483648_i32 : i32
  ^bb2:  // pred: ^bb0
    return %ceildivsi : i32
  }
  func.func @main() {
    %result = call @f9() : () -> i32
    vector.print %result : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
