// Races are found by happens-before, under every schedule.

// RUN: exits 1 mlir-assay run %s --entry=tasks 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TASKS
// RUN: exits 1 mlir-assay run %s --entry=tasks --schedule-seed=5
// TASKS: error: data-race: 'memref.load'
// TASKS: note: this op writes it
// TASKS: note: the buffer was allocated
// TASKS: note: in a task started here
func.func @tasks() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %a = async.execute {
    memref.store %one, %m[%c0] : memref<4xi32>
    async.yield
  }
  %b = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %a : !async.token
  async.await %b : !async.token
  return
}

// RUN: mlir-assay run %s --entry=tasks_twin
func.func @tasks_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %a = async.execute {
    memref.store %one, %m[%c0] : memref<4xi32>
    async.yield
  }
  %b = async.execute [%a] {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %a : !async.token
  async.await %b : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --entry=parent 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PARENT
// RUN: exits 1 mlir-assay run %s --entry=parent --schedule-seed=5
// PARENT: error: data-race: 'memref.store'
func.func @parent() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %a = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  memref.store %one, %m[%c0] : memref<4xi32>
  async.await %a : !async.token
  return
}

// RUN: mlir-assay run %s --entry=parent_twin
func.func @parent_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  memref.store %one, %m[%c0] : memref<4xi32>
  %a = async.execute {
    %x = memref.load %m[%c0] : memref<4xi32>
    async.yield
  }
  async.await %a : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --entry=grandchild 2>&1 \
// RUN:   | FileCheck %s --check-prefix=GRANDCHILD
// RUN: exits 1 mlir-assay run %s --entry=grandchild --schedule-seed=5
// GRANDCHILD: error: data-race: 'memref.load'
func.func @grandchild() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %a = async.execute {
    %b = async.execute {
      memref.store %one, %m[%c0] : memref<4xi32>
      async.yield
    }
    async.yield
  }
  async.await %a : !async.token
  %x = memref.load %m[%c0] : memref<4xi32>
  return
}

// RUN: mlir-assay run %s --entry=grandchild_twin
func.func @grandchild_twin() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  %a = async.execute {
    %b = async.execute {
      memref.store %one, %m[%c0] : memref<4xi32>
      async.yield
    }
    async.await %b : !async.token
    async.yield
  }
  async.await %a : !async.token
  %x = memref.load %m[%c0] : memref<4xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=forall 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FORALL
// RUN: exits 1 mlir-assay run %s --entry=forall --schedule-seed=5
// FORALL: error: data-race: 'memref.load' reads [0] of a buffer that two iterations
// FORALL: note: this op writes it
func.func @forall() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xindex>
  scf.forall (%i) in (4) {
    memref.store %i, %m[%c0] : memref<4xindex>
  }
  %last = memref.load %m[%c0] : memref<4xindex>
  return
}

// A forall leaves the order of its writes open, and nothing reads these.
// RUN: exits 3 mlir-assay run %s --entry=forall_unread 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNREAD
// UNREAD: races.mlir:{{[1-9][0-9]*}}:{{.*}} iterations of a forall write one element in no order
func.func @forall_unread() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xindex>
  scf.forall (%i) in (4) {
    memref.store %i, %m[%c0] : memref<4xindex>
  }
  return
}

// A copy passes the open order on.
// RUN: exits 3 mlir-assay run %s --entry=forall_copy_unread 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNREAD
func.func @forall_copy_unread() {
  %m = memref.alloca() : memref<index>
  scf.forall (%i) in (2) {
    %copy = memref.alloca() : memref<index>
    memref.store %i, %m[] : memref<index>
    memref.copy %m, %copy : memref<index> to memref<index>
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=forall_copy_read 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FORALL
func.func @forall_copy_read() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<1xindex>
  %copy = memref.alloca() : memref<1xindex>
  scf.forall (%i) in (2) {
    memref.store %i, %m[%c0] : memref<1xindex>
  }
  memref.copy %m, %copy : memref<1xindex> to memref<1xindex>
  %last = memref.load %copy[%c0] : memref<1xindex>
  return
}

// It is the op that forks the two writes that decides, not those around them.
// RUN: exits 3 mlir-assay run %s --entry=forall_calls 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNREAD
func.func private @write_cell(%m: memref<i32>) {
  %one = arith.constant 1 : i32
  memref.store %one, %m[] : memref<i32>
  return
}
func.func @forall_calls() {
  %m = memref.alloca() : memref<i32>
  scf.forall (%i) in (2) {
    func.call @write_cell(%m) : (memref<i32>) -> ()
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=parallel_in_forall 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FORKED
// RUN: exits 1 mlir-assay run %s --entry=forall_in_task 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FORKED
// FORKED: error: data-race: 'memref.store' writes
func.func @parallel_in_forall() {
  %one = arith.constant 1 : i32
  scf.forall (%i) in (2) {
    %m = memref.alloca() : memref<i32>
    affine.parallel (%j) = (0) to (2) {
      memref.store %one, %m[] : memref<i32>
    }
  }
  return
}
func.func @forall_in_task() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<2xi32>
  %first = async.execute {
    %c0 = arith.constant 0 : index
    memref.store %one, %m[%c0] : memref<2xi32>
    async.yield
  }
  %second = async.execute {
    scf.forall (%i) in (2) {
      memref.store %one, %m[%i] : memref<2xi32>
    }
    async.yield
  }
  async.await %first : !async.token
  async.await %second : !async.token
  return
}

// RUN: mlir-assay run %s --entry=forall_twin
func.func @forall_twin() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  scf.forall (%i) in (4) {
    memref.store %one, %m[%i] : memref<4xi32>
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=atomic 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ATOMIC
// RUN: exits 1 mlir-assay run %s --entry=atomic --schedule-seed=5
// ATOMIC: error: data-race: 'memref.atomic_rmw'
func.func @atomic() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %old = memref.atomic_rmw addi %one, %m[%c0] : (i32, memref<4xi32>) -> i32
    %x = memref.load %m[%c0] : memref<4xi32>
  }
  return
}

// RUN: mlir-assay run %s --entry=atomic_twin
func.func @atomic_twin() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %old = memref.atomic_rmw addi %one, %m[%c0] : (i32, memref<4xi32>) -> i32
    %x = memref.load %m[%c1] : memref<4xi32>
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=nested 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NESTED
// RUN: exits 1 mlir-assay run %s --entry=nested --schedule-seed=5
// NESTED: error: data-race: 'affine.store'
func.func @nested() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  affine.parallel (%i) = (0) to (2) {
    affine.parallel (%j) = (0) to (2) {
      affine.store %one, %m[%i + %j] : memref<4xi32>
    }
  }
  return
}

// RUN: mlir-assay run %s --entry=nested_twin
func.func @nested_twin() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<4xi32>
  affine.parallel (%i) = (0) to (2) {
    affine.parallel (%j) = (0) to (2) {
      affine.store %one, %m[%i * 2 + %j] : memref<4xi32>
    }
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=resumed_early 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RESUMED
// RESUMED: error: data-race: 'memref.load'
func.func @store_before_suspending(%m: memref<i32>) -> !async.token {
  %one = arith.constant 1 : i32
  %done = async.runtime.create : !async.token
  %id = async.coro.id
  %handle = async.coro.begin %id
  %state = async.coro.save %handle
  async.runtime.resume %handle
  memref.store %one, %m[] : memref<i32>
  async.coro.suspend %state, ^end, ^resume, ^free
^resume:
  %x = memref.load %m[] : memref<i32>
  async.runtime.set_available %done : !async.token
  cf.br ^free
^free:
  async.coro.free %id, %handle
  cf.br ^end
^end:
  async.coro.end %handle
  return %done : !async.token
}
func.func @resumed_early() {
  %m = memref.alloca() : memref<i32>
  %task = async.execute {
    %done = func.call @store_before_suspending(%m) : (memref<i32>) -> !async.token
    async.await %done : !async.token
    async.yield
  }
  async.await %task : !async.token
  return
}
