// RUN: mlir-opt %s --naive-forward | FileCheck %s
func.func @kernel(%a: memref<4xi32>, %b: memref<4xi32>, %x: i32, %y: i32) -> i32 {
  %i = arith.constant 1 : index
  memref.store %x, %a[%i] : memref<4xi32>
  memref.store %y, %b[%i] : memref<4xi32>
  %loaded = memref.load %a[%i] : memref<4xi32>
  // CHECK: return %arg2
  return %loaded : i32
}
