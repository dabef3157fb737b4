// RUN: exits 3 mlir-assay check %s --oracles=native --pass-pipeline= | FileCheck %s
// CHECK: inconclusive: {{.*}}no lowering to LLVM: linalg.pack

func.func @main() -> tensor<2x2xi32> {
  %flat = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %tiles = linalg.pack %flat inner_dims_pos = [0] inner_tiles = [2] into %empty
      : tensor<4xi32> -> tensor<2x2xi32>
  return %tiles : tensor<2x2xi32>
}
