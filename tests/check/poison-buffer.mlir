// bufferization.dealloc takes only buffers that were allocated, so it is no
// finding that its lowering compares the address of a poison.

// RUN: exits 3 mlir-assay check %s \
// RUN:   --pass-pipeline=bufferization-lower-deallocations | FileCheck %s
// CHECK: 'ub.poison' may reach a bufferization.dealloc
func.func @main() {
  %false = arith.constant false
  %poison = ub.poison : memref<f32>
  %buffer = memref.alloca() : memref<f32>
  bufferization.dealloc (%buffer, %poison : memref<f32>, memref<f32>) if (%false, %false)
  return
}
