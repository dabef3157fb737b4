// RUN: mlir-opt %s --naive-loop | FileCheck %s
func.func @kernel(%x: i32, %y: i32) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %eight = arith.constant 8 : index
  %last = scf.for %i = %zero to %eight step %one iter_args(%old = %x) -> i32 {
    scf.yield %y : i32
  }
  // CHECK: return %arg1
  return %last : i32
}
