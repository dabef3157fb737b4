// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 1 1 1 1 1 1 1 1
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 1 1 1 1 1 1 1 8
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+min-max
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c9 = arith.constant 9 : index
    scf.for %i = %c1 to %c9 step %c1 {
      %minsi = arith.minsi %i, %c1 : index
      vector.print %minsi : index
    }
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
