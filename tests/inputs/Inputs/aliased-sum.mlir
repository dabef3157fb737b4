// RUN: mlir-opt %s \
// RUN:   -promote-accumulators="check-aliases=false" | \
// RUN: mlir-opt -cse | FileCheck %s

// The loop reads its own accumulator under another name.
func.func @main() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<1xi32>
  %view = memref.cast %m : memref<1xi32> to memref<?xi32>
  affine.store %one, %m[0] : memref<1xi32>
  affine.for %i = 0 to 3 {
    %x = affine.load %view[0] : memref<?xi32>
    %old = affine.load %m[0] : memref<1xi32>
    %new = arith.addi %old, %x : i32
    affine.store %new, %m[0] : memref<1xi32>
  }
  %sum = affine.load %m[0] : memref<1xi32>
  vector.print %sum : i32
  return
}
