// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 9223372036854775807
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/SubIRHSSubConstantLHS+overflowFlags=nsw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-1 = arith.constant -1 : index
    %difference = arith.subi %c9223372036854775807, %n overflow<nsw, nuw> : index
    %difference_0 = arith.subi %difference, %c-1 overflow<nsw> : index
    vector.print %difference_0 : index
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
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
