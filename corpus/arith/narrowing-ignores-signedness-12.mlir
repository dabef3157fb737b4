// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// expected: 0
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 1
// signature: miscompile/arith-int-range-narrowing/NarrowCmpI/arith.cmpi
// variant of: narrowing-ignores-signedness
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %difference = arith.subi %c3, %c2 : index
    %condition = arith.cmpi slt, %difference, %c0 : index
    vector.print %condition : i1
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
