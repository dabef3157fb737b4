// RUN: mlir-opt %s --naive-negate | FileCheck %s
func.func @kernel(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : i32
  // CHECK: arith.subi %arg1, %arg0
  %difference = arith.subi %x, %y : i32
  %negation = arith.subi %zero, %difference : i32
  return %negation : i32
}
