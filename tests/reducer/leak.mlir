// A leak prints the right numbers, so the script shows the IR. It loads the
// plugin, and takes no text of the user's for a command.
// RUN: rm -rf %t && mkdir -p "%t/it's \$(touch run)" && cd %t
// RUN: cp %assay_libs/AssayPlantedFaults.so "it's \$(touch run)/p.so"
// RUN: mlir-assay reduce %s --load-pass-plugin "it's \$(touch run)/p.so" \
// RUN:   --pass-pipeline=planted-drop-dealloc -o out.mlir --finding-dir bug
// RUN: exits 1 bug/repro.sh | FileCheck %s
// RUN: test ! -e run
// CHECK: memref.alloc
// CHECK-NOT: memref.dealloc
// CHECK: FAULT: the pass gives the IR above

func.func @main() {
  %value = arith.constant 3 : i32
  %cell = memref.alloc() : memref<i32>
  memref.store %value, %cell[] : memref<i32>
  %read = memref.load %cell[] : memref<i32>
  vector.print %read : i32
  memref.dealloc %cell : memref<i32>
  return
}
