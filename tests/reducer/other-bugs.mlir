// A bug that the first one hid is kept as a case of its own.
// RUN: rm -rf %t && mkdir %t
// RUN: mlir-assay reduce %s --pass-pipeline=remove-dead-values \
// RUN:   -o %t/out.mlir 2>&1 | FileCheck %s
// CHECK: compiler-crash in remove-dead-values
// CHECK: also met: invalid-ir in remove-dead-values; kept as {{.*}}out.other-1.mlir

// RUN: exits 1 mlir-assay check %t/out.other-1.mlir \
// RUN:   | FileCheck %s --check-prefix=OTHER
// OTHER: invalid-ir in remove-dead-values: null operand found

func.func @ignore(%x: f32) {
  return
}
func.func @main() {
  %zero = arith.constant 0.0 : f32
  func.call @ignore(%zero) : (f32) -> ()
  return
}
func.func private @uncalled(%x: i32, %buffer: memref<1xi32>, %n: index) {
  %result = scf.for %i = %n to %n step %n iter_args(%carried = %x) -> (i32) {
    %element = memref.load %buffer[%n] : memref<1xi32>
    scf.yield %element : i32
  }
  return
}
