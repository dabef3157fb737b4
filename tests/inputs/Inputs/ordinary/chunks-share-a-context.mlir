// RUN: mlir-opt %s -split-input-file -canonicalize
func.func private @use(!llvm.struct<"s", (i32)>)
func.func @main() { return }
// -----
func.func private @use(!llvm.struct<"s", (i64)>)
func.func @main() { return }
