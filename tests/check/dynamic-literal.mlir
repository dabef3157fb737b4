// A constant of dynamic shape passes the verifier, but cannot be parsed again.
// RUN: exits 1 mlir-assay check %s --pass-pipeline=canonicalize | FileCheck %s
// CHECK: invalid-ir in canonicalize: elements literal type must have static shape

func.func @zeros(%t: tensor<?xi32>) -> tensor<?xi32> {
  %zeros = arith.xori %t, %t : tensor<?xi32>
  return %zeros : tensor<?xi32>
}

func.func @main() {
  return
}
