// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/SubILHSSubConstantLHS+overflowFlags=nsw,-nuw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index) -> index {
    %c0 = arith.constant 0 : index
    %c-4362238146715528160 = arith.constant -4362238146715528160 : index
    %difference = arith.subi %c-4362238146715528160, %n overflow<nsw, nuw> : index
    %difference_0 = arith.subi %c0, %difference overflow<nsw, nuw> : index
    return %difference_0 : index
  }
  func.func @main() {
    %c-4362238146715528160 = arith.constant -4362238146715528160 : index
    %result = call @f0(%c-4362238146715528160) : (index) -> index
    vector.print %result : index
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
