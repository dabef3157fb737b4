// RUN: mlir-opt %s -cse -canonicalize="top-down=false" | FileCheck %s
func.func @main() {
  return
}
