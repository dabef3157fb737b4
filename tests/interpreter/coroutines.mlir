// A program means the same before and after it is lowered to coroutines.

// RUN: mlir-assay run %s | FileCheck %s
// RUN: mlir-opt %s --async-func-to-async-runtime --async-to-async-runtime \
// RUN:   --async-runtime-ref-counting -o %t
// RUN: for seed in 0 1 2 3; do \
// RUN:   mlir-assay run %t --ref-counts --schedule-seed=$seed | FileCheck %s \
// RUN:   || exit 1; done

async.func @double(%in: !async.value<i32>) -> !async.value<i32> {
  %x = async.await %in : !async.value<i32>
  %y = arith.addi %x, %x : i32
  return %y : i32
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %five = arith.constant 5 : i32
  %cell = memref.alloc() : memref<i32>
  memref.store %five, %cell[] : memref<i32>
  %a, %value = async.execute -> !async.value<i32> {
    %local = memref.alloca() : memref<i32>
    %inner = async.execute {
      memref.store %five, %local[] : memref<i32>
      async.yield
    }
    async.await %inner : !async.token
    %x = memref.load %local[] : memref<i32>
    %old = memref.atomic_rmw addi %x, %cell[] : (i32, memref<i32>) -> i32
    async.yield %x : i32
  }
  %doubled = async.call @double(%value) : (!async.value<i32>) -> !async.value<i32>
  %b = async.execute (%doubled as %x: !async.value<i32>) {
    %old = memref.atomic_rmw addi %x, %cell[] : (i32, memref<i32>) -> i32
    async.yield
  }
  %group = async.create_group %c2 : !async.group
  %0 = async.add_to_group %a, %group : !async.token
  %1 = async.add_to_group %b, %group : !async.token
  async.await_all %group
  %sum = memref.load %cell[] : memref<i32>
  // CHECK: 20
  vector.print %sum : i32
  memref.dealloc %cell : memref<i32>
  return
}
