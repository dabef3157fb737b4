// Each limit ends a run with its name, and each has a flag.

// RUN: exits 3 mlir-assay run %s --entry=spin --max-steps=5000 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STEPS
// STEPS: inconclusive: reached the steps limit of 5000
func.func @spin() {
  cf.br ^again
^again:
  cf.br ^again
}

// RUN: exits 3 mlir-assay run %s --entry=recurse 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEPTH
// RUN: exits 3 mlir-assay run %s --entry=recurse --max-call-depth=200000 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEPTH
// DEPTH: inconclusive: reached the call-depth limit
func.func @recurse() {
  call @recurse() : () -> ()
  return
}

// RUN: exits 3 mlir-assay run %s --entry=terabyte 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MEMORY
// RUN: exits 3 mlir-assay run %s --entry=overflowing 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MEMORY
// RUN: exits 3 mlir-assay run %s --entry=swarm --max-memory=100000 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MEMORY
// MEMORY: inconclusive: reached the memory limit
func.func @terabyte() {
  %m = memref.alloc() : memref<1099511627776xi8>
  return
}

func.func @overflowing() {
  %n = arith.constant 4294967296 : index
  %m = memref.alloc(%n, %n) : memref<?x?xi32>
  return
}

// RUN: exits 3 mlir-assay run %s --entry=swarm --max-tasks=100 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TASKS
// TASKS: inconclusive: reached the tasks limit of 100
func.func @swarm() {
  %t = async.execute {
    func.call @swarm() : () -> ()
    async.yield
  }
  async.await %t : !async.token
  return
}

// RUN: (echo 'func.func @main() {'; \
// RUN:  seq 50000 | sed 's/.*/memref.alloca_scope {/'; \
// RUN:  seq 50000 | sed 's/.*/}/'; echo 'return }') > %t.deep
// RUN: exits 2 mlir-assay run %t.deep 2>&1 | FileCheck %s --check-prefix=NESTING
// NESTING: deep:1001: reached the nesting limit of 1000

// RUN: (echo 'func.func @main() {'; \
// RUN:  seq 3000 | sed 's/.*/memref.alloca_scope {/'; \
// RUN:  seq 3000 | sed 's/.*/}/'; echo 'return }') > %t.allowed
// RUN: mlir-assay run %t.allowed --max-nesting=4000
