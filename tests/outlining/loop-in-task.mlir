// DEFINE: %{plugin} = --load-pass-plugin=%assay_libs/AssayOutliningPlugin.so
// RUN: mlir-opt %s %{plugin} --pass-pipeline='builtin.module(assay-outline-async-bodies)' \
// RUN:   | FileCheck %s

// Stock MLIR refuses the program, and runs it once it is outlined.
// RUN: not mlir-opt %s --lower-affine --async-to-async-runtime
// RUN: mlir-opt %s %{plugin} --pass-pipeline='builtin.module( \
// RUN:     assay-outline-async-bodies, convert-scf-to-cf, async-func-to-async-runtime, \
// RUN:     async-to-async-runtime, async-runtime-ref-counting, convert-async-to-llvm, \
// RUN:     convert-to-llvm, reconcile-unrealized-casts)' \
// RUN:   | mlir-runner -O0 -entry-point-result=void \
// RUN:     -shared-libs=%llvm_libs/libmlir_c_runner_utils.so,%llvm_libs/libmlir_async_runtime.so \
// RUN:   | FileCheck %s --check-prefix=PRINTS --match-full-lines
// PRINTS: 35

// CHECK-LABEL: func.func @main
func.func @main() {
  %c4 = arith.constant 4 : index
  %five = arith.constant 5 : i32

  // A task without control flow is left alone.
  // CHECK: async.execute
  // CHECK-NEXT: async.yield
  %first, %seed = async.execute -> !async.value<i32> {
    async.yield %five : i32
  }

  // CHECK: async.execute [%{{.*}}] (%{{.*}} as %[[START:.*]]: !async.value<i32>)
  // CHECK-NEXT: %[[CALL:.*]]:2 = async.call @task_body(%[[START]])
  // CHECK-NEXT: async.await %[[CALL]]#0
  // CHECK-NEXT: %[[SUM:.*]] = async.await %[[CALL]]#1
  // CHECK-NEXT: async.yield %[[SUM]]
  %second, %result = async.execute [%first] (%seed as %start: !async.value<i32>) -> !async.value<i32> {
    %sum = memref.alloca() : memref<i32>
    affine.store %start, %sum[] : memref<i32>
    affine.for %i = 0 to %c4 {
      %step = async.execute {
        %n = arith.index_cast %i : index to i32
        %term = arith.muli %n, %five : i32
        %old = memref.atomic_rmw addi %term, %sum[] : (i32, memref<i32>) -> i32
        async.yield
      }
      async.await %step : !async.token
    }
    %total = affine.load %sum[] : memref<i32>
    async.yield %total : i32
  }
  %value = async.await %result : !async.value<i32>
  vector.print %value : i32
  return
}

// CHECK-LABEL: async.func private @task_body
// CHECK: %[[CELL:.*]] = memref.alloc()
// CHECK: scf.for
// CHECK:   async.execute
// CHECK: memref.dealloc %[[CELL]]
// CHECK-NEXT: return
