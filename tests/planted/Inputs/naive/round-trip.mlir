// RUN: mlir-opt %s --naive-round-trip | FileCheck %s
func.func @kernel(%x: i16) -> i16 {
  %float = arith.sitofp %x : i16 to f32
  %back = arith.fptosi %float : f32 to i16
  // CHECK: return %arg0
  return %back : i16
}
