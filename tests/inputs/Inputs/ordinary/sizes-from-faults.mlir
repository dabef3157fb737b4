// RUN: mlir-opt %s -canonicalize
func.func @window(%in: tensor<?xi32>, %filter: tensor<5xi32>, %out: tensor<9xi32>)
    -> tensor<9xi32> {
  %r = linalg.conv_1d ins(%in, %filter : tensor<?xi32>, tensor<5xi32>)
      outs(%out : tensor<9xi32>) -> tensor<9xi32>
  return %r : tensor<9xi32>
}
func.func @expand(%t: tensor<?xi32>, %n: index) -> tensor<?x12xi32> {
  %r = tensor.expand_shape %t [[0, 1]] output_shape [%n, 12]
      : tensor<?xi32> into tensor<?x12xi32>
  return %r : tensor<?x12xi32>
}
func.func @far(%m: memref<?x?xi32>, %i: index) -> i32 {
  %x = affine.load %m[symbol(%i) + 40, 17] : memref<?x?xi32>
  return %x : i32
}
