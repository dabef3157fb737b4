// corpus format: 1
// passes: builtin.module(finalize-memref-to-llvm)
// status: known
// pass: finalize-memref-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/wrong-type+conditional
// wrong on: 16 17 19 20 21 22
// why: The lowering of memref.alloca_scope passes its results to an llvm.br without converting their types.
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
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
