// Bufferization lets the iterations of a forall share a buffer that nothing
// reads. That is no finding, even where a later pass makes a race of it.

// RUN: exits 3 mlir-assay check %s \
// RUN:   --pass-pipeline=one-shot-bufferize,scf-forall-to-parallel | FileCheck %s
// CHECK: inconclusive: {{.*}}one-shot-bufferize: iterations of a forall write one element in no order
func.func @main() {
  %zero = arith.constant 0 : i32
  %empty = tensor.empty() : tensor<1xi32>
  %outer = linalg.fill ins(%zero : i32) outs(%empty : tensor<1xi32>) -> tensor<1xi32>
  scf.forall (%i) in (2) {
    %unread = linalg.fill ins(%zero : i32) outs(%outer : tensor<1xi32>) -> tensor<1xi32>
  }
  return
}
