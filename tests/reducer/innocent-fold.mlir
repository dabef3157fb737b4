// Folding the select would make the IR invalid too, but with another error.
// RUN: mlir-assay reduce %s --pass-pipeline=flatten-memref -o %t.mlir 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=arith.select
// CHECK: signature: invalid-ir/flatten-memref/MemRefRewritePattern/incorrect-number-of-dynamic-sizes

func.func @main() {
  %false = arith.constant false
  %empty = memref.alloca() : memref<1x0xi32>
  %buffer = memref.alloc() : memref<1x1xi32>
  affine.parallel (%i) = (0) to (0) {
    %row = arith.select %false, %i, %i : index
    %element = memref.load %buffer[%row, %i] : memref<1x1xi32>
    affine.store %element, %empty[0, 0] : memref<1x0xi32>
  }
  return
}
