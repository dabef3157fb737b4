// A constant of dynamic shape passes the verifier, but cannot be parsed again.
// RUN: exits 1 mlir-assay check %s --pass-pipeline=canonicalize | FileCheck %s
// CHECK: invalid-ir in canonicalize: elements literal type must have static shape

// RUN: mlir-assay reduce %s --pass-pipeline=canonicalize -o /dev/null --finding-dir %t
// RUN: exits 1 env MLIR_OPT=mlir-opt %t/repro.sh | FileCheck %s --check-prefix=SCRIPT
// SCRIPT: FAULT: mlir-opt cannot read its own output

func.func @zeros(%t: tensor<?xi32>) -> tensor<?xi32> {
  %zeros = arith.xori %t, %t : tensor<?xi32>
  return %zeros : tensor<?xi32>
}

func.func @main() {
  return
}
