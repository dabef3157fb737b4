// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 8
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 0
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI/arith.cmpi
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c8_i32 = arith.constant 8 : i32
    %result = call @__mlir_math_ipowi_i16(%c8_i32, %c8_i32) : (i32, i32) -> i32
    vector.print %result : i32
    return
  }
  func.func private @__mlir_math_ipowi_i16(%x: i32, %x_0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %condition = arith.cmpi sle, %x_0, %c0_i32 : i32
    cf.cond_br %condition, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c0_i32 : i32
  ^bb2:  // pred: ^bb0
    return %x : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
