// Each case is run with a value of N that must fault, and a near one that must not.
// RUN: rm -rf %t && split-file %s %t
// RUN: sed 's/\bN\b/0/' %t/readonly | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=READONLY
// RUN: sed 's/\bN\b/1/' %t/readonly | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/stale | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=STALE
// RUN: sed 's/\bN\b/2/' %t/stale | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/materialize | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=MATERIALIZE
// RUN: sed 's/\bN\b/4/' %t/materialize | mlir-assay run -
// RUN: sed 's/\bN\b/0/' %t/retain | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=RETAIN
// RUN: sed 's/\bN\b/1/' %t/retain | mlir-assay run -

//--- readonly
// READONLY: error: {{.*}}memref.store
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %c0 = arith.constant 0 : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %r = bufferization.to_buffer %t read_only : tensor<4xi32> to memref<4xi32>
  %w = bufferization.to_buffer %t : tensor<4xi32> to memref<4xi32>
  %first = arith.cmpi eq, %n, %c0 : index
  %target = arith.select %first, %r, %w : memref<4xi32>
  memref.store %one, %target[%c0] : memref<4xi32>
  return
}

//--- stale
// STALE: error: {{.*}}written after 'to_tensor'
func.func @main() {
  %n = arith.constant N : index
  %c0 = arith.constant 0 : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %half = memref.subview %b[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  %t = bufferization.to_tensor %half restrict : memref<2xi32, strided<[1]>> to tensor<2xi32>
  %two = arith.constant 2 : i32
  memref.store %two, %b[%n] : memref<4xi32>
  %x = tensor.extract %t[%c0] : tensor<2xi32>
  return
}

//--- materialize
// MATERIALIZE: error: {{.*}}where it needs 3
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %b = memref.alloca(%n) : memref<?xi32>
  bufferization.materialize_in_destination %t in writable %b : (tensor<4xi32>, memref<?xi32>) -> ()
  return
}

//--- retain
// RETAIN: error: {{.*}}free
func.func @main() {
  %n = arith.constant N : index
  %c0 = arith.constant 0 : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %true = arith.constant true
  %clone = bufferization.clone %b : memref<4xi32> to memref<4xi32>
  %first = arith.cmpi eq, %n, %c0 : index
  %kept = arith.select %first, %b, %clone : memref<4xi32>
  %owned = bufferization.dealloc (%clone : memref<4xi32>) if (%true) retain (%kept : memref<4xi32>)
  %x = memref.load %clone[%c0] : memref<4xi32>
  bufferization.dealloc (%clone, %kept : memref<4xi32>, memref<4xi32>) if (%owned, %owned)
  return
}
