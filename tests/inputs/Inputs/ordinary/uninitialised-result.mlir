// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries"
func.func @k(%x: i32) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %blank = tensor.empty() : tensor<2xi32>
  %r = tensor.insert %x into %blank[%c0] : tensor<2xi32>
  return %r : tensor<2xi32>
}
