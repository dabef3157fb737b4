// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 2147483647
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/SubIRHSSubConstantRHS+overflowFlags=nsw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @kernel(%x: i32) {
    %c-1_i32 = arith.constant -1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %difference = arith.subi %x, %c-2147483648_i32 overflow<nsw, nuw> : i32
    %difference_0 = arith.subi %difference, %c-1_i32 overflow<nsw> : i32
    vector.print %difference_0 : i32
    return
  }
  func.func @main() {
    %c-2_i32 = arith.constant -2 : i32
    call @kernel(%c-2_i32) : (i32) -> ()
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
