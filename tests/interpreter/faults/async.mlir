// Deadlocks and errors, and twins that are free of them.

// RUN: exits 1 mlir-assay run %s --entry=never_set 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NEVER-SET
// RUN: exits 1 mlir-assay run %s --entry=never_set --schedule-seed=5
// NEVER-SET: error: deadlock: 'async.runtime.await'
func.func @never_set() {
  %t = async.runtime.create : !async.token
  async.runtime.await %t : !async.token
  return
}

// RUN: mlir-assay run %s --entry=never_set_twin
func.func @never_set_twin() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  async.runtime.await %t : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --entry=cycle 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CYCLE
// RUN: exits 1 mlir-assay run %s --entry=cycle --schedule-seed=5
// CYCLE: error: deadlock: 'async.await'
// CYCLE: note: another task waits here
func.func @cycle() {
  %gate = async.runtime.create : !async.token
  %t = async.execute [%gate] {
    async.yield
  }
  async.await %t : !async.token
  async.runtime.set_available %gate : !async.token
  return
}

// RUN: mlir-assay run %s --entry=cycle_twin
func.func @cycle_twin() {
  %gate = async.runtime.create : !async.token
  %t = async.execute [%gate] {
    async.yield
  }
  async.runtime.set_available %gate : !async.token
  async.await %t : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --entry=short_group 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SHORT-GROUP
// RUN: exits 1 mlir-assay run %s --entry=short_group --schedule-seed=5
// SHORT-GROUP: error: deadlock: 'async.await_all'
func.func @short_group() {
  %c2 = arith.constant 2 : index
  %group = async.create_group %c2 : !async.group
  %t = async.execute {
    async.yield
  }
  %rank = async.add_to_group %t, %group : !async.token
  async.await_all %group
  return
}

// RUN: mlir-assay run %s --entry=short_group_twin
func.func @short_group_twin() {
  %c1 = arith.constant 1 : index
  %group = async.create_group %c1 : !async.group
  %t = async.execute {
    async.yield
  }
  %rank = async.add_to_group %t, %group : !async.token
  async.await_all %group
  return
}

// RUN: exits 1 mlir-assay run %s --entry=full_group 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FULL-GROUP
// RUN: exits 1 mlir-assay run %s --entry=full_group --schedule-seed=5
// FULL-GROUP: error: undefined-behavior: 'async.add_to_group' adds to a group of size 0
func.func @full_group() {
  %c0 = arith.constant 0 : index
  %group = async.create_group %c0 : !async.group
  %t = async.execute {
    async.yield
  }
  %rank = async.add_to_group %t, %group : !async.token
  return
}

// RUN: mlir-assay run %s --entry=full_group_twin
func.func @full_group_twin() {
  %c1 = arith.constant 1 : index
  %group = async.create_group %c1 : !async.group
  %t = async.execute {
    async.yield
  }
  %rank = async.add_to_group %t, %group : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --entry=propagated 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PROPAGATED
// RUN: exits 1 mlir-assay run %s --entry=propagated --schedule-seed=5
// PROPAGATED: error: runtime-crash: 'async.await' awaits an operand that is in the error state
func.func @propagated() {
  %false = arith.constant false
  %a = async.execute {
    cf.assert %false, "fails the task"
    async.yield
  }
  %b = async.execute [%a] {
    async.yield
  }
  async.await %b : !async.token
  return
}

// RUN: mlir-assay run %s --entry=propagated_twin
func.func @propagated_twin() {
  %false = arith.constant false
  %a = async.execute {
    cf.assert %false, "fails the task"
    async.yield
  }
  %b = async.execute [%a] {
    async.yield
  }
  async.runtime.await %b : !async.token
  return
}
