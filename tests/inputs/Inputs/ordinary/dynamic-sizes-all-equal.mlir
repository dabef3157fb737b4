// RUN: mlir-opt %s -canonicalize
func.func @k(%t: tensor<?x?xi32>) -> tensor<3x5xi32> {
  %r = tensor.cast %t : tensor<?x?xi32> to tensor<3x5xi32>
  return %r : tensor<3x5xi32>
}
