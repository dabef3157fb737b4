// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 1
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
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %select = arith.select %true, %c0_i32, %c8_i32 : i32
    %condition = arith.cmpi sle, %select, %c8_i32 : i32
    vector.print %condition : i1
    return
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
