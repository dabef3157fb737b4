// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// status: known
// pass: convert-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+conditional
// variant of: alloca-scope-result-not-converted
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %alloca_scope = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %n : index
    }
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
