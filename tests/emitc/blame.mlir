// The loop starts below zero, and C compares it unsigned. That is no fault of
// the conversion from arith, though it is the first that cannot be interpreted.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: mlir-assay reduce loop.mlir --oracles=emitc --pass-pipeline=convert-arith-to-emitc \
// RUN:   -o out.mlir --finding-dir bug 2>&1 | FileCheck %s
// CHECK: wrong-result in convert-to-emitc
// RUN: exits 1 bug/repro.sh | grep 'FAULT: as c, the program prints something else'

// The script also runs heap buffers, which MLIR's conversions leave half done.
// RUN: cp heap.mlir bug/reduced.mlir
// RUN: exits 1 bug/repro.sh | FileCheck %s --check-prefix=HEAP
// HEAP: free(
// HEAP: actual:
// HEAP-NEXT: 42

// A dead cast would be a second use, and keep an expression from being inlined.
// RUN: mlir-assay reduce %S/../../corpus/emitc/emitc-inlined-constant-loses-type.mlir \
// RUN:   --reductions=drop-observation -o out.mlir --finding-dir inlined
// RUN: exits 1 inlined/repro.sh | grep 'FAULT: as c, the program prints something else'

// The call is moved past the store. Without that pass the program is right as
// C, though it is no C++, which has no bearing on the blame.
// RUN: exits 1 mlir-assay check masked.mlir --oracles=emitc --identify=false \
// RUN:   --pass-pipeline=convert-to-emitc,form-expressions \
// RUN:   | grep 'wrong-result in form-expressions'
// RUN: exits 1 mlir-assay check masked.mlir --oracles=emitc --identify=false \
// RUN:   --pass-pipeline=convert-to-emitc | grep 'does not compile as C++'

// A crash of the translator shows too.
// RUN: chmod +x crashes
// RUN: exits 1 env MLIR_TRANSLATE=./crashes bug/repro.sh | grep 'FAULT: mlir-translate crashes'

//--- loop.mlir
func.func @main() {
  %from = arith.constant -1 : index
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %x = arith.constant 0 : i32
  scf.for %i = %from to %zero step %one {
    vector.print %x : i32
  }
  return
}

//--- heap.mlir
func.func @main() {
  %one = arith.constant 1 : index
  %x = arith.constant 42 : i32
  %m = memref.alloc() : memref<2x3xi32>
  memref.store %x, %m[%one, %one] : memref<2x3xi32>
  %y = memref.load %m[%one, %one] : memref<2x3xi32>
  memref.dealloc %m : memref<2x3xi32>
  vector.print %y : i32
  return
}

//--- masked.mlir
memref.global "private" constant @table : memref<1xi32> = dense<0>

func.func private @set(%x: i32, %m: memref<1xi32>) -> i32 {
  %first = arith.constant 0 : index
  memref.store %x, %m[%first] : memref<1xi32>
  return %x : i32
}

func.func @set_twice(%m: memref<1xi32>, %table: memref<1xi32>) -> i32 {
  %first = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %x = call @set(%zero, %m) : (i32, memref<1xi32>) -> i32
  memref.store %one, %m[%first] : memref<1xi32>
  return %x : i32
}

func.func @main() {
  %first = arith.constant 0 : index
  %m = memref.alloca() : memref<1xi32>
  %table = memref.get_global @table : memref<1xi32>
  %x = call @set_twice(%m, %table) : (memref<1xi32>, memref<1xi32>) -> i32
  %y = memref.load %m[%first] : memref<1xi32>
  vector.print %y : i32
  return
}

//--- crashes
#!/bin/sh
kill -SEGV $$
