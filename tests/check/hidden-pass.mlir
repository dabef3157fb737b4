// An early conversion to LLVM is not blamed for a later pass of the
// lowering, here convert-scf-to-cf, which compares only 32 bits of a case.

// RUN: exits 1 mlir-assay check %s --pass-pipeline=convert-arith-to-llvm | FileCheck %s
// CHECK: wrong-result in convert-scf-to-cf
// CHECK: signature: miscompile/convert-scf-to-cf/pass+scf.index_switch

func.func @main() {
  %c0 = arith.constant 0 : index
  scf.index_switch %c0
  case 4294967296 {
    vector.print %c0 : index
    scf.yield
  }
  default {
  }
  return
}
