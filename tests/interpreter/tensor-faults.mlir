// Each case is run with a value of N that must fault, and a near one that must not.
// RUN: rm -rf %t && split-file %s %t
// RUN: sed 's/\bN\b/4/' %t/extract | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=EXTRACT
// RUN: sed 's/\bN\b/3/' %t/extract | mlir-assay run -
// RUN: sed 's/\bN\b/2/' %t/slice | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=SLICE
// RUN: sed 's/\bN\b/1/' %t/slice | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/cast | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=CAST
// RUN: sed 's/\bN\b/4/' %t/cast | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/expand | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=EXPAND
// RUN: sed 's/\bN\b/2/' %t/expand | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/empty | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=EMPTY
// RUN: sed 's/\bN\b/0/' %t/empty | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/overlap | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=OVERLAP
// RUN: sed 's/\bN\b/2/' %t/overlap | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/loops | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=LOOPS
// RUN: sed 's/\bN\b/4/' %t/loops | mlir-assay run -
// RUN: sed 's/\bN\b/1/' %t/inplace | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=INPLACE
// RUN: sed 's/\bN\b/2/' %t/inplace | mlir-assay run -
// RUN: sed 's/\bN\b/3/' %t/pack | exits 1 mlir-assay run - 2>&1 | FileCheck %s --check-prefix=PACK
// RUN: sed 's/\bN\b/4/' %t/pack | mlir-assay run -

//--- extract
// EXTRACT: error: {{.*}}accesses element [4]
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %x = tensor.extract %t[%n] : tensor<4xi32>
  return
}

//--- slice
// SLICE: error: {{.*}}has the slice [2][2][2]
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %x = tensor.extract_slice %t[%n] [2] [2] : tensor<4xi32> to tensor<2xi32>
  return
}

//--- cast
// CAST: error: {{.*}}to a value of shape 3
func.func @main() {
  %n = arith.constant N : index
  %t = tensor.empty(%n) : tensor<?xi32>
  %x = tensor.cast %t : tensor<?xi32> to tensor<4xi32>
  return
}

//--- expand
// EXPAND: error: {{.*}}where it needs 6
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %d = tensor.cast %t : tensor<4xi32> to tensor<?xi32>
  %x = tensor.expand_shape %d [[0, 1]] output_shape [%n, 2] : tensor<?xi32> into tensor<?x2xi32>
  return
}

//--- empty
// EMPTY: error: {{.*}}uninitiali
func.func @main() {
  %n = arith.constant N : index
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %e = tensor.empty() : tensor<2xi32>
  %t = tensor.insert %one into %e[%c0] : tensor<2xi32>
  %x = tensor.extract %t[%n] : tensor<2xi32>
  vector.print %x : i32
  return
}

//--- overlap
// OVERLAP: error: {{.*}}overlaps another insert
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %pair = arith.constant dense<0> : tensor<2xi32>
  %r = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<4xi32> {
    %at = arith.muli %i, %n : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %pair into %out[%at] [2] [1] : tensor<2xi32> into tensor<4xi32>
    }
  }
  return
}

//--- loops
// LOOPS: error: {{.*}}the sizes 4 and 3
func.func @main() {
  %n = arith.constant N : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %e = tensor.empty(%n) : tensor<?xi32>
  %x = linalg.copy ins(%t : tensor<4xi32>) outs(%e : tensor<?xi32>) -> tensor<?xi32>
  return
}

//--- inplace
// INPLACE: error: {{.*}}race
func.func @main() {
  %n = arith.constant N : index
  %b = memref.alloca() : memref<4xi32>
  %one = arith.constant 1 : i32
  linalg.fill ins(%one : i32) outs(%b : memref<4xi32>)
  %from = memref.subview %b[0] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1]>>
  %to = memref.subview %b[%n] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  linalg.copy ins(%from : memref<2xi32, strided<[1]>>) outs(%to : memref<2xi32, strided<[1], offset: ?>>)
  return
}

//--- pack
// PACK: error: {{.*}}no padding value
func.func @main() {
  %n = arith.constant N : index
  %t = tensor.empty(%n) : tensor<?xi32>
  %e = tensor.empty() : tensor<2x2xi32>
  %x = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %e : tensor<?xi32> -> tensor<2x2xi32>
  return
}
