// IR that verifies, though nobody would write it, still runs to an outcome.

// This number marks a dynamic entry, and these verifiers count no operands.
// RUN: exits 3 mlir-assay run %s --entry=pad 2>&1 | FileCheck %s --check-prefix=PAD
// PAD: cannot interpret 'tensor.pad': a dynamic entry that has no operand
func.func @pad() {
  %f = arith.constant 1.0 : f32
  %t = tensor.empty() : tensor<1xf32>
  %r = tensor.pad %t low[-9223372036854775808] high[0] {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<1xf32> to tensor<?xf32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=insert 2>&1 | FileCheck %s --check-prefix=INSERT
// INSERT: 'vector.print' uses poison
func.func @insert() {
  %f = arith.constant 1.0 : f32
  %v = arith.constant dense<1.0> : vector<2xf32>
  %r = vector.insert %f, %v[-9223372036854775808] : f32 into vector<2xf32>
  vector.print %r : vector<2xf32>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=kind 2>&1 | FileCheck %s --check-prefix=KIND
// KIND: 'memref.atomic_rmw': a combining kind that does not suit its type
func.func @kind() {
  %i = arith.constant 1 : i32
  %m = memref.alloca() : memref<i32>
  memref.store %i, %m[] : memref<i32>
  %r = memref.atomic_rmw maxnumf %i, %m[] : (i32, memref<i32>) -> i32
  return
}

// The bytes of this element overflow, which ci/sanitize sees: this file is a seed.
// RUN: mlir-assay run %s --entry=huge_element
!huge = memref<vector<4611686018427387904xf32>>
func.func @huge_element() {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloca() : memref<4xi8>
  %huge = memref.view %bytes[%c0][] : memref<4xi8> to !huge
  %same = vector.type_cast %huge : !huge to !huge
  return
}

// RUN: exits 3 mlir-assay run %s --entry=nested_casts 2>&1 | FileCheck %s --check-prefix=CASTS
// CASTS: a cast that is used before it is cast back
func.func @nested_casts() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %depth = arith.constant 100000 : index
  %first = builtin.unrealized_conversion_cast %c0 : index to !my.box
  %last = scf.for %i = %c0 to %depth step %c1 iter_args(%inner = %first) -> !my.box {
    %outer = builtin.unrealized_conversion_cast %i, %inner : index, !my.box to !my.box
    scf.yield %outer : !my.box
  }
  return
}

// RUN: exits 3 mlir-assay run %s --entry=constant_memref 2>&1 | FileCheck %s --check-prefix=MEMREF
// MEMREF: 'arith.constant': a constant that is a memref
func.func @constant_memref() -> memref<2xi32> {
  %m = arith.constant dense<1> : memref<2xi32>
  return %m : memref<2xi32>
}

// RUN: exits 1 mlir-assay run %s --entry=clone_shape 2>&1 | FileCheck %s --check-prefix=SHAPE
// SHAPE: 'bufferization.clone' gives the type memref<2x3xi32, strided<[3, 1]>> to a buffer of shape []
func.func @clone_shape() {
  %m = memref.alloca() : memref<i32>
  %clone = bufferization.clone %m : memref<i32> to memref<2x3xi32, strided<[3, 1]>>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=clone_type 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: a clone of another element type
func.func @clone_type() {
  %m = memref.alloca() : memref<i128>
  %clone = bufferization.clone %m : memref<i128> to memref<i8>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=unranked 2>&1 | FileCheck %s --check-prefix=UNRANKED
// UNRANKED: a new tensor of unknown rank
func.func @unranked() {
  %t = bufferization.alloc_tensor() : tensor<*xi8>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=passed_on 2>&1 | FileCheck %s --check-prefix=PASSED-ON
// PASSED-ON: a cast that is used before it is cast back
func.func @passed_on() {
  %i = arith.constant 1 : i32
  %m = builtin.unrealized_conversion_cast %i : i32 to memref<f32>
  %same:2 = builtin.unrealized_conversion_cast %i, %m : i32, memref<f32> to i32, memref<f32>
  %x = memref.load %same#1[] : memref<f32>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=stray_group 2>&1 | FileCheck %s --check-prefix=GROUP
// GROUP: groups that do not hold each dimension in turn
func.func @stray_group() {
  %t = tensor.empty() : tensor<3x3xi8>
  %e = tensor.expand_shape %t [[4611686018427387904], [1, 2]] output_shape [3, 3, 1] : tensor<3x3xi8> into tensor<3x3x1xi8>
  return
}
