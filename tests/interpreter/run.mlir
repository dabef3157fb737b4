// The command line of `run`.

// RUN: mlir-assay run - --stats < %s 2>&1 | FileCheck %s
// CHECK: ops: 6
// CHECK-NEXT: allocations: 2
// CHECK-NEXT: copies: 1
// CHECK-NEXT: peak bytes: 32
func.func @main() {
  %a = memref.alloc() : memref<4xi32>
  %b = memref.alloc() : memref<4xi32>
  memref.copy %a, %b : memref<4xi32> to memref<4xi32>
  memref.dealloc %a : memref<4xi32>
  memref.dealloc %b : memref<4xi32>
  return
}

// RUN: exits 2 mlir-assay run %s --entry=absent 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ABSENT
// ABSENT: there is no function @absent; --entry can name main,
// RUN: exits 2 mlir-assay run %s --entry=divide
// RUN: exits 2 mlir-assay run %t.missing
// RUN: echo 'func.func (' | exits 2 mlir-assay run -

// RUN: exits 3 mlir-assay run %s --entry=low_level 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LACKING
// LACKING: run.mlir:[[@LINE+2]]:8: error: inconclusive: cannot interpret 'llvm.mlir.none'
func.func @low_level() {
  %x = llvm.mlir.none : !llvm.token
  return
}

// RUN: mlir-assay run %s --entry=scalable | FileCheck %s --check-prefix=SCALABLE
// SCALABLE: ( 1, 1, 1, 1, 1, 1, 1, 1 )
func.func @scalable() {
  %x = arith.constant dense<1> : vector<[4]xi32>
  vector.print %x : vector<[4]xi32>
  return
}

// RUN: exits 1 mlir-assay run %s --entry=stack 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STACK
func.func @divide(%x: i32) {
  // STACK: run.mlir:[[@LINE+2]]:8: error: undefined-behavior:
  // STACK-NEXT: {{^}}  %y = arith.divui
  %y = arith.divui %x, %x : i32
  return
}

func.func @stack() {
  %zero = arith.constant 0 : i32
  // STACK: run.mlir:[[@LINE+3]]:5: note: called from here
  // STACK: run.mlir:[[@LINE+1]]:8: note: in a task started here
  %t = async.execute {
    func.call @divide(%zero) : (i32) -> ()
    async.yield
  }
  return
}

// RUN: mlir-assay run %s --entry=order | FileCheck %s --check-prefix=ORDER
// RUN: for seed in 1 2 3; do \
// RUN:   mlir-assay run %s --entry=order --schedule-seed=$seed; done > %t.orders
// RUN: sort -u %t.orders | count 3
// ORDER: 0123456789
func.func @order() {
  affine.parallel (%i) = (0) to (10) {
    vector.print %i : index punctuation <no_punctuation>
  }
  vector.print punctuation <newline>
  return
}

// The manual's table is the code's.
// RUN: mlir-assay run --list-ops-left-out > %t.table
// RUN: grep '^|' %S/../../docs/ops-left-out.md | diff %t.table -
