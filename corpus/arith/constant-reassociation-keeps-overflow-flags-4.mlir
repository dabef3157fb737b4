// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: -1
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/SubILHSSubConstantRHS+overflowFlags=nsw,-nuw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @kernel(%x: i32) {
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %difference = arith.subi %x, %c1_i32 overflow<nsw, nuw> : i32
    %difference_0 = arith.subi %c-1_i32, %difference overflow<nsw, nuw> : i32
    vector.print %difference_0 : i32
    return
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    call @kernel(%c1_i32) : (i32) -> ()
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
