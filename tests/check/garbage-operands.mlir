// Garbage may be the very value that an op is undefined on. So a source that
// gives it to such an op is undefined, and a pass may well branch on it.

// DEFINE: %{check} = exits 3 mlir-assay check %s \
// DEFINE:   --pass-pipeline=generate-runtime-verification

// RUN: %{check} --entry=subview | FileCheck %s --check-prefix=SUBVIEW
// SUBVIEW: 'memref.subview' uses uninitialised data as an operand
func.func @subview() {
  %m = memref.alloca() : memref<4xindex>
  %cell = memref.alloca() : memref<index>
  %at = memref.load %cell[] : memref<index>
  %view = memref.subview %m[%at] [2] [1] : memref<4xindex> to memref<2xindex, strided<[1], offset: ?>>
  return
}

// RUN: %{check} --entry=dim | FileCheck %s --check-prefix=DIM
// DIM: 'memref.dim' uses poison as an operand
func.func @dim() {
  %m = memref.alloca() : memref<4xindex>
  %poison = ub.poison : index
  %size = memref.dim %m, %poison : memref<4xindex>
  return
}

// RUN: %{check} --entry=cast | FileCheck %s --check-prefix=CAST
// CAST: 'memref.cast' uses poison as an operand
func.func @cast() {
  %poison = ub.poison : memref<?xindex>
  %view = memref.cast %poison : memref<?xindex> to memref<4xindex>
  return
}

// RUN: %{check} --entry=expand | FileCheck %s --check-prefix=EXPAND
// EXPAND: 'memref.expand_shape' uses poison as an operand
func.func @expand() {
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xindex>
  %poison = ub.poison : index
  %view = memref.expand_shape %m [[0, 1]] output_shape [%poison, 2] : memref<?xindex> into memref<?x2xindex>
  return
}

// RUN: %{check} --entry=tensor_dim | FileCheck %s --check-prefix=TENSOR-DIM
// TENSOR-DIM: 'tensor.dim' uses poison
func.func @tensor_dim() {
  %t = tensor.empty() : tensor<4xindex>
  %poison = ub.poison : index
  %size = tensor.dim %t, %poison : tensor<4xindex>
  return
}

// RUN: %{check} --entry=tensor_slice | FileCheck %s --check-prefix=TENSOR-SLICE
// TENSOR-SLICE: 'tensor.extract_slice' uses poison
func.func @tensor_slice() {
  %t = tensor.empty() : tensor<4xindex>
  %poison = ub.poison : index
  %slice = tensor.extract_slice %t[%poison] [2] [1] : tensor<4xindex> to tensor<2xindex>
  return
}
