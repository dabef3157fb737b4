// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- drop-map-operand
// RUN: mlir-assay reduce %t/drop-map-operand --reductions=drop-map-operand \
// RUN:   --test "grep -q d0.mod" | FileCheck %s --check-prefix=DROP-MAP-OPERAND
// DROP-MAP-OPERAND: affine_map<(d0) -> (d0 mod 5)>
func.func @f(%i: index, %j: index) -> index {
  %a = affine.apply affine_map<(i, j) -> (i mod 5 + j)>(%i, %j)
  return %a : index
}

//--- simplify-map
// RUN: mlir-assay reduce %t/simplify-map --reductions=simplify-map \
// RUN:   --test "grep -q d0.mod" | FileCheck %s --check-prefix=SIMPLIFY-MAP
// SIMPLIFY-MAP: affine_map<(d0, d1) -> (d0 mod 2)>
func.func @f(%i: index, %j: index) -> index {
  %a = affine.apply affine_map<(i, j) -> (i mod 5 + j)>(%i, %j)
  return %a : index
}

//--- drop-attribute
// RUN: mlir-assay reduce %t/drop-attribute --reductions=drop-attribute \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-ATTRIBUTE
// DROP-ATTRIBUTE: arith.addi %x, %x : i32
func.func @f(%x: i32) -> i32 {
  %a = arith.addi %x, %x overflow<nsw> {note = 1} : i32
  return %a : i32
}

//--- drop-message
// RUN: mlir-assay reduce %t/drop-message --reductions=drop-message \
// RUN:   --test "true" | FileCheck %s --check-prefix=DROP-MESSAGE
// DROP-MESSAGE: cf.assert %{{.*}}, ""
func.func @f(%holds: i1) {
  cf.assert %holds, "offset 0 is out of bounds"
  return
}

//--- shrink-bound
// RUN: mlir-assay reduce %t/shrink-bound --reductions=shrink-bound \
// RUN:   --test "grep -q 'in (.*[2-9].*\|in (1[0-9]'" | FileCheck %s --check-prefix=SHRINK-BOUND
// SHRINK-BOUND: in (2)
func.func @f() {
  scf.forall (%i) in (100) {
    vector.print %i : index
  }
  return
}

//--- shrink-constant
// RUN: mlir-assay reduce %t/shrink-constant --reductions=shrink-constant \
// RUN:   --test "true" | FileCheck %s --check-prefix=SHRINK-CONSTANT
// SHRINK-CONSTANT: arith.constant 1 :
func.func @main() {
  %a = arith.constant 70000 : i32
  %b = arith.divui %a, %a : i32
  vector.print %b : i32
  return
}

//--- shorten-loop
// RUN: mlir-assay reduce %t/shorten-loop --reductions=shorten-loop \
// RUN:   --test "true" | FileCheck %s --check-prefix=SHORTEN-LOOP
// SHORTEN-LOOP: memref<i64> = dense<[[N:8|1000]]>
// SHORTEN-LOOP: memref.alloca() : memref<[[N]]xindex>
// SHORTEN-LOOP: affine.for %{{.*}} = 0 to 500 {
memref.global "private" @count : memref<i64> = dense<20000>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = memref.get_global @count : memref<i64>
  %wide = memref.load %count[] : memref<i64>
  %n = arith.index_cast %wide : i64 to index
  %m = memref.alloca() : memref<20000xindex>
  scf.for %i = %c0 to %n step %c1 {
    memref.store %i, %m[%i] : memref<20000xindex>
  }
  affine.for %i = 0 to 500 {
    vector.print %i : index
  }
  %first = memref.load %m[%c0] : memref<20000xindex>
  vector.print %first : index
  return
}

//--- shrink-shape
// RUN: mlir-assay reduce %t/shrink-shape --reductions=shrink-shape \
// RUN:   --test "true" | FileCheck %s --check-prefix=SHRINK-SHAPE
// SHRINK-SHAPE: memref<1xindex>
func.func @f(%m: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    affine.store %i, %m[%i] : memref<8xindex>
  }
  return
}

//--- shrink-width
// RUN: mlir-assay reduce %t/shrink-width --reductions=shrink-width \
// RUN:   --test "true" | FileCheck %s --check-prefix=SHRINK-WIDTH
// SHRINK-WIDTH: @f(%x: i32) -> i32
// SHRINK-WIDTH-NOT: extsi
// SHRINK-WIDTH: arith.addi %x, %c1_i32
func.func @f(%x: i8) -> i64 {
  %one = arith.constant 1 : i64
  %a = arith.extsi %x : i8 to i64
  %b = arith.addi %a, %one : i64
  return %b : i64
}
