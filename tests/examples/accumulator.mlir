// RUN: mlir-opt %s --load-pass-plugin=%assay_libs/PromoteAccumulators.so \
// RUN:   --pass-pipeline='builtin.module(func.func(promote-accumulators))' \
// RUN:   | FileCheck %s

// CHECK-LABEL: @nest
// CHECK:       %[[FIRST:.*]] = affine.load %arg1[]
// CHECK:       %[[LAST:.*]] = affine.for {{.*}} iter_args(%[[OUTER:.*]] = %[[FIRST]])
// CHECK-NEXT:    affine.for {{.*}} iter_args(%[[OLD:.*]] = %[[OUTER]])
// CHECK-NEXT:      affine.load %arg0
// CHECK-NEXT:      %[[NEW:.*]] = arith.addi %[[OLD]]
// CHECK-NEXT:      affine.yield %[[NEW]]
// CHECK:       affine.store %[[LAST]], %arg1[]
func.func @nest(%in: memref<3x4xi32>, %sum: memref<i32> {llvm.noalias}) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 4 {
      %x = affine.load %in[%i, %j] : memref<3x4xi32>
      %old = affine.load %sum[] : memref<i32>
      %new = arith.addi %old, %x : i32
      affine.store %new, %sum[] : memref<i32>
    }
  }
  return
}

// CHECK-LABEL: @two_cells
// CHECK:       affine.for {{.*}} -> (i32, i32)
func.func @two_cells(%m: memref<2xi32>) {
  affine.for %i = 0 to 3 {
    %a = affine.load %m[0] : memref<2xi32>
    %b = affine.load %m[1] : memref<2xi32>
    %c = arith.addi %a, %b : i32
    affine.store %b, %m[0] : memref<2xi32>
    affine.store %c, %m[1] : memref<2xi32>
  }
  return
}

// CHECK-LABEL: @may_be_empty
// CHECK:       scf.if %[[RUNS:.*]] -> (i32)
// CHECK-NEXT:    affine.load
// CHECK:       affine.for {{.*}} iter_args
// CHECK:       scf.if %[[RUNS]]
// CHECK-NEXT:    affine.store
func.func @may_be_empty(%m: memref<?xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %old = affine.load %m[0] : memref<?xi32>
    %new = arith.addi %old, %old : i32
    affine.store %new, %m[0] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: @arguments_may_alias
// CHECK-NOT:   iter_args
func.func @arguments_may_alias(%in: memref<4xi32>, %sum: memref<i32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %in[%i] : memref<4xi32>
    %old = affine.load %sum[] : memref<i32>
    %new = arith.addi %old, %x : i32
    affine.store %new, %sum[] : memref<i32>
  }
  return
}

// CHECK-LABEL: @call_may_read
// CHECK-NOT:   iter_args
func.func @call_may_read(%in: memref<4xi32>, %sum: memref<i32>) {
  affine.for %i = 0 to 4 {
    %old = affine.load %sum[] : memref<i32>
    %new = arith.addi %old, %old : i32
    affine.store %new, %sum[] : memref<i32>
    func.call @arguments_may_alias(%in, %sum)
        : (memref<4xi32>, memref<i32>) -> ()
  }
  return
}
