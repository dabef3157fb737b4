// corpus format: 1
// passes: builtin.module(duplicate-function-elimination)
// status: known
// pass: duplicate-function-elimination
// kind: compiler-crash
// signature: compiler-crash/duplicate-function-elimination/mlir::SymbolTable::replaceAllSymbolUses
// intermittent: yes
// wrong on: 22
// why: The users of each symbol are collected once, so a duplicate that has been erased is still visited as the caller of another.
// report: https://github.com/llvm/llvm-project/issues/209648
// on main: fixed https://github.com/llvm/llvm-project/pull/209667
// found by: fuzzing
func.func @leaf() {
  return
}
func.func @leaf2() {
  return
}
func.func @leaf3() {
  return
}
func.func @leaf4() {
  return
}
func.func @caller1() {
  call @leaf2() : () -> ()
  call @leaf3() : () -> ()
  call @leaf4() : () -> ()
  return
}
func.func @caller2() {
  call @leaf2() : () -> ()
  call @leaf3() : () -> ()
  call @leaf4() : () -> ()
  return
}
func.func @caller3() {
  call @leaf2() : () -> ()
  call @leaf3() : () -> ()
  call @leaf4() : () -> ()
  return
}
func.func @caller4() {
  call @leaf2() : () -> ()
  call @leaf3() : () -> ()
  call @leaf4() : () -> ()
  return
}
func.func @main() {
  call @caller1() : () -> ()
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(duplicate-function-elimination)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
