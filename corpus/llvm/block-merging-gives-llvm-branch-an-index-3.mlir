// corpus format: 1
// passes: builtin.module(convert-vector-to-scf)
// status: known
// pass: convert-vector-to-scf
// kind: invalid-ir
// signature: invalid-ir/convert-vector-to-scf/wrong-type+branch
// variant of: block-merging-gives-llvm-branch-an-index
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1() -> (index, index) {
    %c0 = arith.constant 0 : index
    return %c0, %c0 : index, index
  }
  func.func private @f0() -> index {
    %false = arith.constant false
    %result:2 = call @f1() : () -> (index, index)
    llvm.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %result#0 : index
  ^bb2:  // pred: ^bb0
    return %result#1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
