// REQUIRES: test-passes
// RUN: mlir-assay check %s --pass-pipeline='test-loop-unrolling{unroll-factor=2}' | FileCheck %s
// CHECK: : pass
// RUN: exits 2 mlir-assay check %s --pass-pipeline=iree-codegen-tile-and-distribute 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: unknown pass {{.*}} --opt

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c0 to %c5 step %c1 {
    vector.print %i : index
  }
  return
}
