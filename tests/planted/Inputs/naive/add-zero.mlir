// RUN: mlir-opt %s --naive-add-zero | FileCheck %s
func.func @kernel(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %sum = arith.addf %x, %zero fastmath<nsz> : f32
  // CHECK: return %arg0
  return %sum : f32
}
