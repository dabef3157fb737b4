// RUN: mlir-opt %s --naive-cancel | FileCheck %s
func.func @kernel(%x: i32, %y: i32) -> i32 {
  %product = arith.muli %x, %y overflow<nsw> : i32
  %quotient = arith.divsi %product, %y : i32
  // CHECK: return %arg0
  return %quotient : i32
}
