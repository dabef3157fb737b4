// Reference counts that go wrong, and twins whose counts are right.

// RUN: exits 1 mlir-assay run %s --ref-counts --entry=kept 2>&1 \
// RUN:   | FileCheck %s --check-prefix=KEPT
// RUN: exits 1 mlir-assay run %s --ref-counts --entry=kept --schedule-seed=5
// KEPT: error: ref-count: 'async.runtime.create' creates an object that still has 1
func.func @kept() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  return
}

// RUN: mlir-assay run %s --ref-counts --entry=kept_twin
func.func @kept_twin() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --ref-counts --entry=released 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RELEASED
// RUN: exits 1 mlir-assay run %s --ref-counts --entry=released --schedule-seed=5
// RELEASED: error: ref-count: 'async.runtime.await' uses an async object after
// RELEASED: note: the object was created
// RELEASED: note: the last reference was dropped
func.func @released() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  async.runtime.await %t : !async.token
  return
}

// RUN: mlir-assay run %s --ref-counts --entry=released_twin
func.func @released_twin() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  async.runtime.await %t : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}

// RUN: exits 1 mlir-assay run %s --ref-counts --entry=borrowed 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BORROWED
// RUN: exits 1 mlir-assay run %s --ref-counts --entry=borrowed --schedule-seed=5
// BORROWED: error: ref-count: 'async.runtime.drop_ref' drops the last reference
// BORROWED: note: another task uses it here
func.func @borrowed() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  %user = async.execute {
    async.runtime.await %t : !async.token
    async.yield
  }
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}

// RUN: mlir-assay run %s --ref-counts --entry=borrowed_twin
func.func @borrowed_twin() {
  %t = async.runtime.create : !async.token
  async.runtime.set_available %t : !async.token
  %user = async.execute {
    async.runtime.await %t : !async.token
    async.yield
  }
  async.await %user : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}

// The runtime's own reference to a token that is never ready is not the program's.
// RUN: mlir-assay run %s --ref-counts --entry=never_ready
func.func @never_ready() {
  %t = async.runtime.create : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}
