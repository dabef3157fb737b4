// Each reduction alone, under a test that keeps what it should lead to.
// RUN: rm -rf %t && split-file %s %t

//--- move-to-stack
// RUN: mlir-assay reduce %t/move-to-stack --reductions=move-to-stack \
// RUN:   --test "true" | FileCheck %s --check-prefix=MOVE-TO-STACK
// MOVE-TO-STACK: memref.alloca
// MOVE-TO-STACK-NOT: dealloc
func.func @main() {
  %a = arith.constant 3 : i32
  %m = memref.alloc() : memref<i32>
  memref.store %a, %m[] : memref<i32>
  %v = memref.load %m[] : memref<i32>
  vector.print %v : i32
  memref.dealloc %m : memref<i32>
  return
}

//--- make-static
// RUN: mlir-assay reduce %t/make-static --reductions=make-static \
// RUN:   --test "true" | FileCheck %s --check-prefix=MAKE-STATIC
// MAKE-STATIC: memref.alloca() : memref<4xindex>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xindex>
  memref.store %c0, %m[%c1] : memref<?xindex>
  %v = memref.load %m[%c1] : memref<?xindex>
  vector.print %v : index
  return
}

//--- simplify-arithmetic
// RUN: mlir-assay reduce %t/simplify-arithmetic --reductions=simplify-arithmetic \
// RUN:   --test "true" | FileCheck %s --check-prefix=SIMPLIFY-ARITHMETIC
// SIMPLIFY-ARITHMETIC: @f
// SIMPLIFY-ARITHMETIC-NEXT: arith.addi
func.func @f(%x: i32, %y: i32) -> i32 {
  %a = arith.maxui %x, %y : i32
  return %a : i32
}

//--- simplify-writer
// RUN: mlir-assay reduce %t/simplify-writer --reductions=simplify-writer \
// RUN:   --test "true" | FileCheck %s --check-prefix=SIMPLIFY-WRITER
// SIMPLIFY-WRITER-NOT: affine.for
// SIMPLIFY-WRITER: memref.store %c0, %buffer[%c0]
func.func @f(%m: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    affine.store %i, %m[%i] : memref<4xindex>
  }
  return
}

//--- simplify-buffer
// RUN: mlir-assay reduce %t/simplify-buffer --reductions=simplify-buffer \
// RUN:   --test "true" | FileCheck %s --check-prefix=SIMPLIFY-BUFFER
// SIMPLIFY-BUFFER-NOT: global
// SIMPLIFY-BUFFER: memref.alloca
// SIMPLIFY-BUFFER-NEXT: linalg.fill
memref.global "private" @data : memref<2xi32> = dense<[3, 4]>
func.func @f(%i: index) -> i32 {
  %m = memref.get_global @data : memref<2xi32>
  %v = memref.load %m[%i] : memref<2xi32>
  return %v : i32
}

//--- simplify-tensor-update
// RUN: mlir-assay reduce %t/simplify-tensor-update --reductions=simplify-tensor-update \
// RUN:   --test "true" | FileCheck %s --check-prefix=SIMPLIFY-TENSOR-UPDATE
// SIMPLIFY-TENSOR-UPDATE: linalg.fill
// SIMPLIFY-TENSOR-UPDATE-NEXT: return
func.func @f(%t: tensor<2xi32>) -> tensor<2xi32> {
  %r = linalg.add ins(%t, %t : tensor<2xi32>, tensor<2xi32>)
      outs(%t : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

//--- make-affine
// RUN: mlir-assay reduce %t/make-affine --reductions=make-affine \
// RUN:   --test true | FileCheck %s --check-prefix=MAKE-AFFINE
// MAKE-AFFINE: affine.store %i, %buffer[%i]
func.func @f(%m: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    memref.store %i, %m[%i] : memref<4xindex>
  }
  return
}

//--- narrow-access
// RUN: mlir-assay reduce %t/narrow-access --reductions=narrow-access \
// RUN:   --test true | FileCheck %s --check-prefix=NARROW-ACCESS
// NARROW-ACCESS: affine.load %buffer[0]
// NARROW-ACCESS: affine.store %{{.*}}, %buffer[2]
func.func @f(%m: memref<4xi32>) {
  %v = affine.vector_load %m[0] : memref<4xi32>, vector<2xi32>
  affine.vector_store %v, %m[2] : memref<4xi32>, vector<2xi32>
  return
}

//--- count-from-zero
// RUN: mlir-assay reduce %t/count-from-zero --reductions=count-from-zero \
// RUN:   --test true | FileCheck %s --check-prefix=COUNT-FROM-ZERO
// COUNT-FROM-ZERO: affine.for %i = 0 to 4 {
func.func @main() {
  affine.for %i = 3 to 10 step 2 {
    vector.print %i : index
  }
  return
}

//--- block-instead
// RUN: mlir-assay reduce %t/block-instead --reductions=block-instead --test true \
// RUN:   | FileCheck %s --check-prefix=BLOCK-INSTEAD --implicit-check-not=coro
// BLOCK-INSTEAD: async.runtime.await %token
func.func @f(%token: !async.token) attributes {passthrough = ["presplitcoroutine"]} {
  %id = async.coro.id
  %handle = async.coro.begin %id
  %state = async.coro.save %handle
  async.runtime.await_and_resume %token, %handle : !async.token
  async.coro.suspend %state, ^end, ^resume, ^free
^resume:
  cf.br ^free
^free:
  async.coro.free %id, %handle
  cf.br ^end
^end:
  async.coro.end %handle
  return
}
