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

//--- crashes
#!/bin/sh
kill -SEGV $$
