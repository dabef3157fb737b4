// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 18446744073709551615
// status: known
// pass: canonicalize
// kind: undefined-behavior
// signature: miscompile/canonicalize/AddISubConstantLHS+overflowFlags=nsw,-nuw
// wrong on: 19 20 21 22
// why: Two constants are added into one and the nsw and nuw flags kept, although their sum may wrap.
// report: https://github.com/llvm/llvm-project/issues/140328
// on main: open
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %difference = arith.subi %c-1, %n overflow<nsw, nuw> : index
    %sum = arith.addi %c1, %difference overflow<nsw, nuw> : index
    vector.print %sum : index
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    call @kernel(%c1) : (index) -> ()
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
