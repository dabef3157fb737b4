func.func @sum(%values: memref<?xi32>, %total: memref<i32>, %count: index) {
  affine.for %i = 0 to %count {
    %value = affine.load %values[%i] : memref<?xi32>
    %old = affine.load %total[] : memref<i32>
    %new = arith.addi %old, %value : i32
    affine.store %new, %total[] : memref<i32>
  }
  return
}
