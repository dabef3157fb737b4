// RUN: mlir-opt %s -canonicalize -split-input-file
func.func @unranked(%t: tensor<*xf32>) -> index {
  %r = tensor.rank %t : tensor<*xf32>
  return %r : index
}
// -----
func.func @narrow(%x: f8E5M2) -> f32 {
  %r = arith.extf %x : f8E5M2 to f32
  return %r : f32
}
// -----
func.func @of_vectors(%m: memref<vector<2xi32>>) -> vector<2xi32> {
  %r = memref.load %m[] : memref<vector<2xi32>>
  return %r : vector<2xi32>
}
