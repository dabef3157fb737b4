func.func @main() {
  %value = arith.constant 0.1 : f32
  %cell = memref.alloc() : memref<f32>
  memref.store %value, %cell[] : memref<f32>
  %loaded = memref.load %cell[] : memref<f32>
  memref.dealloc %cell : memref<f32>
  vector.print %loaded : f32
  return
}
