// A subview that is out of bounds is undefined even if nothing uses it. The op
// is pure all the same, so it is no finding that a pass hoists one.

// RUN: mlir-assay check %s --entry=in_empty_loop \
// RUN:   --pass-pipeline=loop-invariant-code-motion | FileCheck %s --check-prefix=HOISTED
// HOISTED: : pass
func.func @in_empty_loop() {
  %c0 = arith.constant 0 : index
  func.call @slice(%c0) : (index) -> ()
  return
}

// RUN: exits 3 mlir-assay check %s --entry=in_running_loop \
// RUN:   --pass-pipeline=loop-invariant-code-motion | FileCheck %s --check-prefix=SOURCE
// SOURCE: out-of-bounds: 'memref.subview' reaches beyond
func.func @in_running_loop() {
  %c1 = arith.constant 1 : index
  func.call @slice(%c1) : (index) -> ()
  return
}

func.func @slice(%trips: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi32>
  %at = arith.addi %trips, %c3 : index
  scf.for %i = %c0 to %trips step %c1 {
    %view = memref.subview %m[%at] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  }
  return
}
