// Undefined values fault when they are observed, and not before.

// RUN: exits 1 mlir-assay run %s --entry=uninitialized 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNINITIALIZED
// UNINITIALIZED: error: uninitialized-read: 'vector.print'
// UNINITIALIZED: note: the value was loaded here
// UNINITIALIZED: note: the buffer was allocated here
func.func @uninitialized() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %n = memref.alloca() : memref<4xi32>
  memref.store %one, %m[%c1] : memref<4xi32>
  memref.copy %m, %n : memref<4xi32> to memref<4xi32>
  %x = memref.load %n[%c0] : memref<4xi32>
  %y = arith.addi %x, %one : i32
  vector.print %y : i32
  return
}

// RUN: mlir-assay run %s --entry=uninitialized_twin
func.func @uninitialized_twin() {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %n = memref.alloca() : memref<4xi32>
  memref.store %one, %m[%c1] : memref<4xi32>
  memref.copy %m, %n : memref<4xi32> to memref<4xi32>
  %x = memref.load %n[%c1] : memref<4xi32>
  %y = arith.addi %x, %one : i32
  vector.print %y : i32
  return
}

// RUN: exits 1 mlir-assay run %s --entry=partly_written 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PARTLY-WRITTEN
// PARTLY-WRITTEN: error: uninitialized-read: 'vector.print'
func.func @partly_written() {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloca() : memref<4xi8>
  %byte = arith.constant 1 : i8
  affine.for %i = 0 to 3 {
    affine.store %byte, %bytes[%i] : memref<4xi8>
  }
  %word = memref.view %bytes[%c0][] : memref<4xi8> to memref<i32>
  %x = memref.load %word[] : memref<i32>
  vector.print %x : i32
  return
}

// RUN: mlir-assay run %s --entry=partly_written_twin
func.func @partly_written_twin() {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloca() : memref<4xi8>
  %byte = arith.constant 1 : i8
  affine.for %i = 0 to 4 {
    affine.store %byte, %bytes[%i] : memref<4xi8>
  }
  %word = memref.view %bytes[%c0][] : memref<4xi8> to memref<i32>
  %x = memref.load %word[] : memref<i32>
  vector.print %x : i32
  return
}

// RUN: exits 1 mlir-assay run %s --entry=overflow 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OVERFLOW
// OVERFLOW: error: undefined-behavior: 'vector.print' uses poison
// OVERFLOW: note: the value comes from here
func.func @overflow() {
  %one = arith.constant 1 : i32
  %max = arith.constant 2147483647 : i32
  %x = arith.addi %max, %one overflow<nsw> : i32
  vector.print %x : i32
  return
}

// RUN: mlir-assay run %s --entry=overflow_twin
func.func @overflow_twin() {
  %one = arith.constant 1 : i32
  %max = arith.constant 2147483647 : i32
  %x = arith.addi %max, %one overflow<nuw> : i32
  vector.print %x : i32
  return
}

// RUN: exits 1 mlir-assay run %s --entry=shift 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SHIFT
// SHIFT: error: undefined-behavior: 'scf.if' uses poison as a condition
func.func @shift() {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %amount = arith.constant 32 : i32
  %x = arith.shli %one, %amount : i32
  %condition = arith.cmpi eq, %x, %zero : i32
  scf.if %condition {
  }
  return
}

// RUN: mlir-assay run %s --entry=shift_twin
func.func @shift_twin() {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %amount = arith.constant 31 : i32
  %x = arith.shli %one, %amount : i32
  %condition = arith.cmpi eq, %x, %zero : i32
  scf.if %condition {
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=selected 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SELECTED
// SELECTED: error: undefined-behavior: 'memref.store' uses poison as an index
func.func @selected() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %true = arith.constant true
  %m = memref.alloca() : memref<4xi32>
  %poison = ub.poison : index
  %i = arith.select %true, %poison, %c0 : index
  memref.store %one, %m[%i] : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=selected_twin
func.func @selected_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %false = arith.constant false
  %m = memref.alloca() : memref<4xi32>
  %poison = ub.poison : index
  %i = arith.select %false, %poison, %c0 : index
  memref.store %one, %m[%i] : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=by_zero 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BY-ZERO
// BY-ZERO: error: undefined-behavior: 'arith.divui' divides by zero
func.func @by_zero() {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  %x = arith.divui %one, %zero : i32
  return
}

// RUN: mlir-assay run %s --entry=by_zero_twin
func.func @by_zero_twin() {
  %one = arith.constant 1 : i32
  %x = arith.divui %one, %one : i32
  return
}

// RUN: exits 1 mlir-assay run %s --entry=least 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LEAST
// LEAST: error: undefined-behavior: 'arith.divsi' divides the least integer by -1
func.func @least() {
  %min = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  %x = arith.divsi %min, %minus : i8
  return
}

// RUN: mlir-assay run %s --entry=least_twin
func.func @least_twin() {
  %min = arith.constant -127 : i8
  %minus = arith.constant -1 : i8
  %x = arith.divsi %min, %minus : i8
  return
}

// RUN: exits 1 mlir-assay run %s --entry=assertion 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ASSERTION
// ASSERTION: error: runtime-crash: 'cf.assert' fails: why
func.func @assertion() {
  %false = arith.constant false
  cf.assert %false, "why"
  return
}

// RUN: mlir-assay run %s --entry=assertion_twin
func.func @assertion_twin() {
  %true = arith.constant true
  cf.assert %true, "why"
  return
}

// RUN: exits 1 mlir-assay run %s --entry=affine_product 2>&1 \
// RUN:   | FileCheck %s --check-prefix=AFFINE-PRODUCT
// AFFINE-PRODUCT: error: undefined-behavior: 'vector.print' uses poison
func.func @affine_product() {
  %least = arith.constant -9223372036854775808 : index
  %negated = affine.apply affine_map<()[s] -> (-s)>()[%least]
  vector.print %negated : index
  return
}
