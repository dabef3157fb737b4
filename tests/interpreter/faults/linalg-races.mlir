// Parallel iterations of a linalg op may not write one element of an output.

// RUN: exits 1 mlir-assay run %s --entry=unused_loop 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNUSED
// UNUSED: data-race: 'linalg.generic' writes the element [0] of an output in two parallel iterations
func.func @unused_loop() {
  %in = arith.constant dense<1> : tensor<2x2xi32>
  %out = memref.alloca() : memref<2xi32>
  %buffer = bufferization.to_buffer %in read_only : tensor<2x2xi32> to memref<2x2xi32>
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%buffer : memref<2x2xi32>) outs(%out : memref<2xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  }
  return
}

// RUN: exits 1 mlir-assay run %s --entry=sum_of_loops 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SUM
// SUM: data-race: 'linalg.generic' writes the element [1] of an output
func.func @sum_of_loops() {
  %in = arith.constant dense<1> : tensor<2x2xi32>
  %out = tensor.empty() : tensor<3xi32>
  %result = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%in : tensor<2x2xi32>) outs(%out : tensor<3xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<3xi32>
  return
}

// Each element has one parallel iteration, which adds to it three times.
// RUN: mlir-assay run %s --entry=disjoint | FileCheck %s --check-prefix=DISJOINT
// DISJOINT: 3
func.func @disjoint() {
  %c3 = arith.constant 3 : index
  %in = arith.constant dense<1> : tensor<3x2x2x1xi32>
  %out = arith.constant dense<0> : tensor<4xi32>
  %result = linalg.generic {
      indexing_maps = [affine_map<(k, i, j, unit) -> (k, i, j, unit)>,
                       affine_map<(k, i, j, unit) -> (i * 2 + j)>],
      iterator_types = ["reduction", "parallel", "parallel", "parallel"]}
      ins(%in : tensor<3x2x2x1xi32>) outs(%out : tensor<4xi32>) {
  ^bb0(%x: i32, %old: i32):
    %sum = arith.addi %x, %old : i32
    linalg.yield %sum : i32
  } -> tensor<4xi32>
  %last = tensor.extract %result[%c3] : tensor<4xi32>
  vector.print %last : i32
  return
}
