// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 7
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise/wrapping
// variant of: narrowing-keeps-overflow-flags
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %c8 = arith.constant 8 : index
    %difference = arith.subi %c8, %n overflow<nsw> : index
    vector.print %difference : index
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    call @f0(%c1) : (index) -> ()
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
