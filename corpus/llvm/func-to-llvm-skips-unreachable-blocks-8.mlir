// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/does-not-reference-a-valid-global-memref
// contested: 'func.func' has an unreachable block, which dialect conversion skips by design; nothing says who must remove it
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  memref.global "private" constant @table2 : memref<1xi32> = dense<0>
  func.func private @f1() {
    %false = arith.constant false
    cf.cond_br %false, ^bb3, ^bb4
  ^bb1:  // no predecessors
    %buffer = memref.get_global @table2 : memref<1xi32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb2
  ^bb3:  // pred: ^bb0
    return
  ^bb4:  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
