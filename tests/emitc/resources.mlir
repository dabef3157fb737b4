// The sanitizer's time and the size of the stack are no faults of a pass.
// RUN: exits 3 mlir-assay check %s --oracles=emitc --pass-pipeline=cse | FileCheck %s

// CHECK: pass
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 300 : index
  scf.for %i = %c0 to %n step %c1 {
    %seven = arith.constant 7 : i64
    %m = memref.alloc() : memref<65536xi64>
    memref.store %seven, %m[%i] : memref<65536xi64>
    memref.dealloc %m : memref<65536xi64>
  }
  vector.print %n : index
  return
}

// -----

// CHECK: inconclusive{{.*}}stack
func.func @main() {
  %i = arith.constant 5 : index
  %x = arith.constant 1.0 : f32
  %m = memref.alloca() : memref<2048x2048xf32>
  memref.store %x, %m[%i, %i] : memref<2048x2048xf32>
  %y = memref.load %m[%i, %i] : memref<2048x2048xf32>
  vector.print %y : f32
  return
}
