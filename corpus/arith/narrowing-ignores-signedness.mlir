// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=4,24})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI
// wrong on: 20 21 22
// why: Operands that fit the narrow type only as unsigned numbers are narrowed for an op that reads them as signed, and the reverse.
// report: https://github.com/llvm/llvm-project/pull/189676
// on main: fixed https://github.com/llvm/llvm-project/pull/189676
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c0_i32 = arith.constant 0 : i32
    scf.while (%carried = %c0) : (index) -> () {
      %condition = arith.cmpi slt, %carried, %c8 : index
      scf.condition(%condition)
    } do {
      vector.print %c0_i32 : i32
      scf.yield %c8 : index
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
