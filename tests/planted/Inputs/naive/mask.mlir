// RUN: mlir-opt %s --naive-mask | FileCheck %s
func.func @kernel(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  // CHECK: arith.andi %arg0, %c7
  %remainder = arith.remui %x, %eight : i32
  return %remainder : i32
}
