// Results, external calls and the runner's printers are compared as values.
// RUN: mlir-assay check %s --oracles=native --pass-pipeline= | FileCheck %s
// CHECK-COUNT-3: : pass

// Each of them shows a wrong sum.
// RUN: exits 1 mlir-assay check %s --oracles=native --pass-pipeline=planted-reset-accumulator \
// RUN:   --load-pass-plugin=%assay_libs/AssayPlantedFaults.so | FileCheck %s --check-prefix=WRONG
// WRONG-COUNT-3: wrong-result in planted-reset-accumulator

func.func @main() -> (i8, vector<2x2xf32>, memref<1x2xi8>, i1) {
  %start = arith.constant -3 : i8
  %sum = affine.for %i = 0 to 3 iter_args(%x = %start) -> i8 {
    %y = arith.addi %x, %x : i8
    affine.yield %y : i8
  }
  %m = memref.alloc() : memref<1x2xi8>
  linalg.fill ins(%sum : i8) outs(%m : memref<1x2xi8>)
  %v = arith.constant dense<[[1.5, -0.0], [3.0, 4.0]]> : vector<2x2xf32>
  %yes = arith.constant true
  return %start, %v, %m, %yes : i8, vector<2x2xf32>, memref<1x2xi8>, i1
}

// -----

func.func private @sink(i16, memref<?xi16>) -> i16
func.func private @sink_by_pointer(memref<2xi16>) attributes {llvm.emit_c_interface}

func.func @main() {
  %start = arith.constant -3 : i16
  %sum = affine.for %i = 0 to 3 iter_args(%x = %start) -> i16 {
    %y = arith.addi %x, %x : i16
    affine.yield %y : i16
  }
  %m = memref.alloca() : memref<2xi16>
  linalg.fill ins(%sum : i16) outs(%m : memref<2xi16>)
  %dynamic = memref.cast %m : memref<2xi16> to memref<?xi16>
  %zero = func.call @sink(%start, %dynamic) : (i16, memref<?xi16>) -> i16
  func.call @sink_by_pointer(%m) : (memref<2xi16>) -> ()
  vector.print %zero : i16
  return
}

// -----

func.func private @printMemrefI32(memref<*xi32>)

func.func @main() {
  %start = arith.constant -3 : i32
  %sum = affine.for %i = 0 to 3 iter_args(%x = %start) -> i32 {
    %y = arith.addi %x, %x : i32
    affine.yield %y : i32
  }
  %m = memref.alloca() : memref<3x4xi32>
  %view = memref.subview %m[1, 1] [2, 2] [1, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 2], offset: 5>>
  linalg.fill ins(%sum : i32) outs(%view : memref<2x2xi32, strided<[4, 2], offset: 5>>)
  %unranked = memref.cast %view : memref<2x2xi32, strided<[4, 2], offset: 5>> to memref<*xi32>
  func.call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  return
}
