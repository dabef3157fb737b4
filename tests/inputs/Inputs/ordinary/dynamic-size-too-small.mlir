// RUN: mlir-opt %s -canonicalize
func.func @k(%t: tensor<?xi32>) -> tensor<4xi32> {
  %r = tensor.extract_slice %t[8] [4] [1] : tensor<?xi32> to tensor<4xi32>
  return %r : tensor<4xi32>
}
