// MLIR's verifier lets this through, but no pass is to blame for what follows.

// RUN: exits 2 mlir-assay check %s --pass-pipeline=canonicalize 2>&1 | FileCheck %s
// CHECK: 'vector.mask' op yields other types than those of its results
func.func @main() -> vector<2xi32> {
  %mask = arith.constant dense<false> : vector<2xi1>
  %short = arith.constant dense<0> : vector<1xi32>
  %r = vector.mask %mask { vector.yield %short : vector<1xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
