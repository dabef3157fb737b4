// Each fault of a buffer's lifetime, and a twin that is free of it.

memref.global @global : memref<4xi32> = uninitialized

// RUN: exits 1 mlir-assay run %s --entry=after_free 2>&1 \
// RUN:   | FileCheck %s --check-prefix=AFTER-FREE
// AFTER-FREE: error: use-after-free: 'memref.store'
// AFTER-FREE: note: the buffer was allocated here
// AFTER-FREE: note: it was freed here
func.func @after_free() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=after_free_twin
func.func @after_free_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  %view = memref.subview %m[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=after_realloc 2>&1 \
// RUN:   | FileCheck %s --check-prefix=AFTER-REALLOC
// AFTER-REALLOC: error: use-after-free: 'memref.store'
func.func @after_realloc() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  %n = memref.realloc %m : memref<4xi32> to memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  memref.dealloc %n : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=after_realloc_twin
func.func @after_realloc_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  %n = memref.realloc %m : memref<4xi32> to memref<4xi32>
  memref.store %one, %n[%c0] : memref<4xi32>
  memref.dealloc %n : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=after_scope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=AFTER-SCOPE
// AFTER-SCOPE: error: use-after-free: 'memref.store' uses a stack buffer after its scope
func.func @after_scope() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %outer = memref.alloca() : memref<4xi32>
  %m = memref.alloca_scope -> memref<4xi32> {
    %inner = memref.alloca() : memref<4xi32>
    memref.alloca_scope.return %inner : memref<4xi32>
  }
  memref.store %one, %m[%c0] : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=after_scope_twin
func.func @after_scope_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %outer = memref.alloca() : memref<4xi32>
  %m = memref.alloca_scope -> memref<4xi32> {
    %inner = memref.alloca() : memref<4xi32>
    memref.alloca_scope.return %outer : memref<4xi32>
  }
  memref.store %one, %m[%c0] : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=before_await 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BEFORE-AWAIT
// RUN: exits 1 mlir-assay run %s --entry=before_await --schedule-seed=5
// BEFORE-AWAIT: error: use-after-free: 'memref.dealloc'
// BEFORE-AWAIT: note: this op writes it in another task
func.func @before_await() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  %t = async.execute {
    memref.store %one, %m[%c0] : memref<4xi32>
    async.yield
  }
  memref.dealloc %m : memref<4xi32>
  async.await %t : !async.token
  return
}

// RUN: mlir-assay run %s --entry=before_await_twin
func.func @before_await_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloc() : memref<4xi32>
  %t = async.execute {
    memref.store %one, %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %t : !async.token
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=one_of_two_readers 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ONE-OF-TWO-READERS
// RUN: exits 1 mlir-assay run %s --entry=one_of_two_readers --schedule-seed=5
// ONE-OF-TWO-READERS: error: use-after-free: 'memref.dealloc'
// ONE-OF-TWO-READERS: note: this op reads it in another task
func.func @one_of_two_readers() {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<4xi32>
  %a = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  %b = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %b : !async.token
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=one_of_two_readers_twin
func.func @one_of_two_readers_twin() {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<4xi32>
  %a = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  %b = async.execute [%a] {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %b : !async.token
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=twice 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TWICE
// TWICE: error: double-free: 'memref.dealloc'
// TWICE: note: the buffer was allocated here
// TWICE: note: it was freed here
func.func @twice() {
  %m = memref.alloc() : memref<4xi32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<4xi32> -> memref<i32>, index, index, index
  memref.dealloc %base : memref<i32>
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=twice_twin
func.func @twice_twin() {
  %m = memref.alloc() : memref<4xi32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<4xi32> -> memref<i32>, index, index, index
  memref.dealloc %base : memref<i32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=free_stack 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FREE-STACK
// FREE-STACK: error: invalid-free: 'memref.dealloc' frees stack memory
func.func @free_stack() {
  %m = memref.alloca() : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=free_stack_twin
func.func @free_stack_twin() {
  %m = memref.alloc() : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=free_global 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FREE-GLOBAL
// FREE-GLOBAL: error: invalid-free: 'memref.dealloc' frees a global
func.func @free_global() {
  %m = memref.get_global @global : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=free_global_twin
func.func @free_global_twin() {
  %m = memref.alloc() : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=free_interior 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FREE-INTERIOR
// FREE-INTERIOR: error: invalid-free: 'memref.dealloc' frees a view of the interior
func.func @free_interior() {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xi32>
  %view = memref.subview %m[%c1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.dealloc %view : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: mlir-assay run %s --entry=free_interior_twin
func.func @free_interior_twin() {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<4xi32>
  %view = memref.subview %m[%c0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  memref.dealloc %view : memref<2xi32, strided<[1], offset: ?>>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=leak 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LEAK
// LEAK: error: leak: 'memref.alloc' allocates a buffer that is never freed (1 leaked in all, of 16 bytes)
func.func @leak() {
  %m = memref.alloc() : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=leak_twin
func.func @leak_twin() {
  %m = memref.alloc() : memref<4xi32>
  memref.dealloc %m : memref<4xi32>
  return
}
