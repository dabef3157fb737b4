// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/shift
// variant of: narrowing-shift-exceeds-width
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c8_i32 = arith.constant 8 : i32
    %c0 = arith.constant 0 : index
    %cast = arith.index_cast %c0 : index to i32
    %shli = arith.shli %cast, %c8_i32 : i32
    vector.print %shli : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
