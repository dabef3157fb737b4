// RUN: mlir-opt %s --naive-dead-store | FileCheck %s
func.func @kernel(%a: memref<4xi32>, %x: i32, %y: i32) {
  %i = arith.constant 1 : index
  // CHECK-NOT: memref.store %arg1
  memref.store %x, %a[%i] : memref<4xi32>
  memref.store %y, %a[%i] : memref<4xi32>
  return
}
