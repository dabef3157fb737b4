// Of two unit dimensions, the one that is kept has a step other than one.
// RUN: mlir-assay run %s | FileCheck %s
// CHECK: 5

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %five = arith.constant 5 : i32
  %grid = memref.alloca() : memref<4x4xi32>
  %cell = memref.subview %grid[1, 0] [1, 1] [1, 2] : memref<4x4xi32> to memref<1xi32, strided<[2], offset: 4>>
  memref.store %five, %cell[%c0] : memref<1xi32, strided<[2], offset: 4>>
  %v = memref.load %grid[%c1, %c0] : memref<4x4xi32>
  vector.print %v : i32
  return
}
