// RUN: exits 3 mlir-assay check %s --oracles=native --pass-pipeline= | FileCheck %s
// CHECK: inconclusive: {{.*}}no lowering to LLVM: tensor.gather

func.func @main() -> tensor<2x1xi32> {
  %flat = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %places = arith.constant dense<[[3], [1]]> : tensor<2x1xindex>
  %picked = tensor.gather %flat[%places] gather_dims([0])
      : (tensor<4xi32>, tensor<2x1xindex>) -> tensor<2x1xi32>
  return %picked : tensor<2x1xi32>
}
