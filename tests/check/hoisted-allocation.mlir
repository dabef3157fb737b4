// Allocations are hoisted before deallocations are placed, so it is no finding
// that one leaks once it has left a loop that never runs.

// RUN: mlir-assay check %s --pass-pipeline='func.func(buffer-loop-hoisting)' \
// RUN:   | FileCheck %s
// CHECK: : pass
func.func @main() {
  affine.for %i = 0 to 0 {
    %buffer = memref.alloc() : memref<1xi32>
  }
  return
}
