// Each fault of an access or a shape, and a twin that is free of it.

memref.global constant @constant : memref<4xi32> = dense<1>
memref.global @variable : memref<4xi32> = dense<1>

// RUN: exits 1 mlir-assay run %s --entry=outside_shape 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OUTSIDE-SHAPE
// OUTSIDE-SHAPE: error: out-of-bounds: 'memref.store' writes [0, 2], outside the shape [2, 2]
func.func @outside_shape() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<2x2xi32>
  memref.store %one, %m[%c0, %c2] : memref<2x2xi32>
  return
}

// RUN: mlir-assay run %s --entry=outside_shape_twin
func.func @outside_shape_twin() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<2x2xi32>
  memref.store %one, %m[%c0, %c1] : memref<2x2xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=outside_view 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OUTSIDE-VIEW
// OUTSIDE-VIEW: error: out-of-bounds: 'memref.store' writes [2], outside the shape [2]
func.func @outside_view() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.store %one, %view[%c2] : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: mlir-assay run %s --entry=outside_view_twin
func.func @outside_view_twin() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.store %one, %view[%c1] : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=outside_source 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OUTSIDE-SOURCE
// OUTSIDE-SOURCE: error: out-of-bounds: 'memref.subview' reaches beyond a source of shape [4]
func.func @outside_source() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c3] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: mlir-assay run %s --entry=outside_source_twin
func.func @outside_source_twin() {
  %c2 = arith.constant 2 : index
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c2] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=outside_allocation 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OUTSIDE-ALLOCATION
// OUTSIDE-ALLOCATION: error: out-of-bounds: 'memref.store' writes [1], outside the 16 bytes
func.func @outside_allocation() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %view = memref.reinterpret_cast %m to offset: [%c3], sizes: [2], strides: [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.store %one, %view[%c1] : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: mlir-assay run %s --entry=outside_allocation_twin
func.func @outside_allocation_twin() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %view = memref.reinterpret_cast %m to offset: [%c2], sizes: [2], strides: [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.store %one, %view[%c1] : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=cast_size 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CAST-SIZE
// CAST-SIZE: error: undefined-behavior: 'memref.cast' gives the type memref<4xi32> to a memref of sizes [3]
func.func @cast_size() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi32>
  %n = memref.cast %m : memref<?xi32> to memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=cast_size_twin
func.func @cast_size_twin() {
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xi32>
  %n = memref.cast %m : memref<?xi32> to memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=cast_offset 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CAST-OFFSET
// CAST-OFFSET: error: undefined-behavior: 'memref.cast' {{.*}} and offset 1
func.func @cast_offset() {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  %n = memref.cast %view : memref<2xi32, strided<[1], offset: ?>> to memref<2xi32>
  return
}

// RUN: mlir-assay run %s --entry=cast_offset_twin
func.func @cast_offset_twin() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xi32>
  %view = memref.subview %m[%c0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  %n = memref.cast %view : memref<2xi32, strided<[1], offset: ?>> to memref<2xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=expand 2>&1 \
// RUN:   | FileCheck %s --check-prefix=EXPAND
// EXPAND: error: undefined-behavior: 'memref.expand_shape' reshapes [3] to [2, 2]
func.func @expand() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi32>
  %n = memref.expand_shape %m [[0, 1]] output_shape [%c2, 2] : memref<?xi32> into memref<?x2xi32>
  return
}

// RUN: mlir-assay run %s --entry=expand_twin
func.func @expand_twin() {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xi32>
  %n = memref.expand_shape %m [[0, 1]] output_shape [%c2, 2] : memref<?xi32> into memref<?x2xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=copy 2>&1 \
// RUN:   | FileCheck %s --check-prefix=COPY
// COPY: error: undefined-behavior: 'memref.copy' copies the shape [3] to the shape [4]
func.func @copy() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi32>
  %n = memref.alloca() : memref<4xi32>
  memref.copy %m, %n : memref<?xi32> to memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=copy_twin
func.func @copy_twin() {
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xi32>
  %n = memref.alloca() : memref<4xi32>
  memref.copy %m, %n : memref<?xi32> to memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=overlapping_copy 2>&1 \
// RUN:   | FileCheck %s --check-prefix=OVERLAP
// OVERLAP: error: undefined-behavior: 'memref.copy' overwrites elements that it copies
func.func @overlapping_copy() {
  %m = memref.get_global @variable : memref<4xi32>
  %from = memref.subview %m[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
  %to = memref.subview %m[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  memref.copy %from, %to : memref<2xi32, strided<[1], offset: 1>> to memref<2xi32, strided<[1]>>
  return
}

// Views may interleave, and may share an element that stays where it is.
// RUN: mlir-assay run %s --entry=overlapping_copy_twin
func.func @overlapping_copy_twin() {
  %m = memref.get_global @variable : memref<4xi32>
  %odd = memref.subview %m[1] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2], offset: 1>>
  %even = memref.subview %m[0] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2]>>
  %front = memref.subview %m[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  memref.copy %odd, %even : memref<2xi32, strided<[2], offset: 1>> to memref<2xi32, strided<[2]>>
  memref.copy %even, %front : memref<2xi32, strided<[2]>> to memref<2xi32, strided<[1]>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=write_constant 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WRITE-CONSTANT
// WRITE-CONSTANT: error: write-to-constant: 'memref.store'
// WRITE-CONSTANT: note: this op makes it constant
func.func @write_constant() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.get_global @constant : memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=write_constant_twin
func.func @write_constant_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.get_global @variable : memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=constant_onto_itself 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ONTO-ITSELF
// ONTO-ITSELF: error: write-to-constant: 'memref.copy'
memref.global "private" constant @unchanging : memref<2xi32> = dense<1>
func.func @constant_onto_itself() {
  %m = memref.get_global @unchanging : memref<2xi32>
  memref.copy %m, %m : memref<2xi32> to memref<2xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=ignored_input 2>&1 \
// RUN:   | FileCheck %s --check-prefix=IGNORED-INPUT
// IGNORED-INPUT: error: out-of-bounds: 'linalg.generic' indexes [1], outside the shape [1]
func.func @ignored_input() {
  %c1 = arith.constant 1 : index
  %short = memref.alloca(%c1) : memref<?xindex>
  %result = memref.alloca() : memref<1xindex>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>],
                  iterator_types = ["parallel"]}
      ins(%short : memref<?xindex>) outs(%result : memref<1xindex>) {
  ^bb0(%in: index, %out: index):
    linalg.yield %c1 : index
  }
  return
}
