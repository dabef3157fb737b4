// corpus format: 1
// passes: builtin.module(convert-func-to-llvm)
// status: known
// pass: convert-func-to-llvm
// kind: invalid-ir
// signature: invalid-ir/convert-to-llvm/expects-parent-op-func.func
// contested: 'func.func' has an unreachable block, which dialect conversion skips by design; nothing says who must remove it
// wrong on: 17 19 20 21 22
// why: Dialect conversion visits no unreachable block, so a func.return or func.call stays there when the functions become llvm.func.
// found by: fuzzing
func.func @main() {
  return
^unreachable:
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
