// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 18446744073709551614
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/AddISubConstantRHS+overflowFlags=nuw
// variant of: constant-reassociation-keeps-overflow-flags
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f0(%n: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %difference = arith.subi %n, %c2 overflow<nuw> : index
    %sum = arith.addi %difference, %c1 overflow<nuw> : index
    vector.print %sum : index
    return
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    call @f0(%c-1) : (index) -> ()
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
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
