// The pass orders its constants differently from run to run, and its output
// cannot be lowered. repro.sh still knows the IR that was found wrong.

// RUN: rm -rf %t && mlir-assay reduce %s --reductions=drop-observation --finding-dir %t \
// RUN:   --pass-pipeline='func.func(affine-data-copy-generate)' -o %t.mlir
// RUN: for run in 1 2 3 4; do exits 1 sh %t/repro.sh | FileCheck %s || exit 1; done
// CHECK: FAULT: the pass gives the IR above

func.func @main() {
  %zero = arith.constant 0 : i32
  %buffer = memref.alloc() : memref<1x3x1xi32>
  linalg.fill ins(%zero : i32) outs(%buffer : memref<1x3x1xi32>)
  affine.store %zero, %buffer[0, 2, 0] : memref<1x3x1xi32>
  affine.store %zero, %buffer[0, 0, 0] : memref<1x3x1xi32>
  affine.for %i = -2 to 0 {
    %element = affine.load %buffer[0, 1, 0] : memref<1x3x1xi32>
    vector.print %element : i32
  }
  return
}
