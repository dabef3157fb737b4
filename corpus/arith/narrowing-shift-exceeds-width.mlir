// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+shift
// wrong on: 20 21 22
// why: A shift is narrowed when its operands and result fit, even if the amount is not below the new width.
// report: https://github.com/llvm/llvm-project/issues/218191
// on main: fixed https://github.com/llvm/llvm-project/pull/218495
// found by: fuzzing
module {
  func.func @main() {
    %c8_i32 = arith.constant 8 : i32
    %sum = arith.addi %c8_i32, %c8_i32 : i32
    %shrui = arith.shrui %sum, %c8_i32 : i32
    vector.print %shrui : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
