// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: -2147483648
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/SubILHSAddConstant+overflowFlags=nsw,-nuw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32) -> i32 {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-2_i32 = arith.constant -2 : i32
    %sum = arith.addi %c2147483647_i32, %x overflow<nsw> : i32
    %difference = arith.subi %c-2_i32, %sum overflow<nsw, nuw> : i32
    return %difference : i32
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %result = call @f1(%c-1_i32) : (i32) -> i32
    vector.print %result : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
