// Transform ops take apart what no pass lowers. A sequence that no step runs is
// left out of the machine code.
// RUN: mlir-assay check %s --oracles=native --pass-pipeline=

func.func @main() -> (tensor<3x2xi32>, tensor<5xi32>) {
  %flat = arith.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %padding = arith.constant 9 : i32
  %empty = tensor.empty() : tensor<3x2xi32>
  %tiles = linalg.pack %flat padding_value(%padding : i32) inner_dims_pos = [0]
      inner_tiles = [2] into %empty : tensor<5xi32> -> tensor<3x2xi32>
  %row = tensor.empty() : tensor<5xi32>
  %back = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [2] into %row
      : tensor<3x2xi32> -> tensor<5xi32>
  return %tiles, %back : tensor<3x2xi32>, tensor<5xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @unused(%root: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
