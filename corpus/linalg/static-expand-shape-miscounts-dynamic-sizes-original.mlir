// corpus format: 1
// passes: builtin.module(linalg-generalize-named-ops,linalg-fold-unit-extent-dims)
// expected: 4 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 10 -16 71 26 6 63 25 30 48 71 -7 38 54 60 -10 41 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 -2 16 16
// status: known
// pass: linalg-fold-unit-extent-dims
// kind: compiler-crash
// signature: compiler-crash/linalg-fold-unit-extent-dims/ConvertToStaticExpandShape/mlir::Value::getDefiningOp
// intermittent: yes
// variant of: static-expand-shape-miscounts-dynamic-sizes
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module {
  memref.global "private" @input3 : memref<i8> = dense<4>
  memref.global "private" @input2 : memref<index> = dense<2>
  memref.global "private" @input1 : memref<index> = dense<4>
  memref.global "private" @input0 : memref<index> = dense<1>
  func.func @main() {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c-2_i64 = arith.constant -2 : i64
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[10, -16, 71, 26], [6, 63, 25, 30], [48, 71, -7, 38], [54, 60, -10, 41]]> : tensor<4x4xi64>
    %cast = tensor.cast %cst : tensor<4x4xi64> to tensor<?x4xi64>
    %expanded = tensor.expand_shape %cast [[0, 1, 2], [3]] output_shape [%c1, 1, 4, 4] : tensor<?x4xi64> into tensor<?x1x4x4xi64>
    %0 = bufferization.alloc_tensor(%c2, %c3) : tensor<?x?x4x4xi64>
    %1 = linalg.fill ins(%c-2_i64 : i64) outs(%0 : tensor<?x?x4x4xi64>) -> tensor<?x?x4x4xi64>
    %2 = memref.get_global @input0 : memref<index>
    %3 = memref.load %2[] : memref<index>
    %4 = memref.get_global @input1 : memref<index>
    %5 = memref.load %4[] : memref<index>
    %inserted_slice = tensor.insert_slice %expanded into %1[1, %3, 0, 0] [%c1, 1, 4, 4] [1, 1, 1, 1] : tensor<?x1x4x4xi64> into tensor<?x?x4x4xi64>
    %6 = memref.get_global @input2 : memref<index>
    %7 = memref.load %6[] : memref<index>
    %inserted_slice_0 = tensor.insert_slice %inserted_slice into %inserted_slice[0, 0, 0, 0] [%7, %c3, 4, 4] [1, %c1, 1, 1] : tensor<?x?x4x4xi64> into tensor<?x?x4x4xi64>
    %8 = memref.get_global @input3 : memref<i8>
    %9 = memref.load %8[] : memref<i8>
    %10 = bufferization.alloc_tensor(%3, %c2) : tensor<1x?x?xi8>
    %11 = linalg.fill ins(%9 : i8) outs(%10 : tensor<1x?x?xi8>) -> tensor<1x?x?xi8>
    %12 = tensor.empty() : tensor<1xi8>
    %13 = linalg.fill ins(%9 : i8) outs(%12 : tensor<1xi8>) -> tensor<1xi8>
    %14 = bufferization.alloc_tensor(%c1) : tensor<2x1x?xi8>
    %15 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [#map, #map1, #map2] ins(%11, %13 : tensor<1x?x?xi8>, tensor<1xi8>) outs(%14 : tensor<2x1x?xi8>) -> tensor<2x1x?xi8>
    vector.print %5 : index
    scf.for %arg0 = %c0 to %c2 step %c1 {
      scf.for %arg1 = %c0 to %c3 step %c1 {
        scf.for %arg2 = %c0 to %c4 step %c1 {
          scf.for %arg3 = %c0 to %c4 step %c1 {
            %extracted = tensor.extract %inserted_slice_0[%arg0, %arg1, %arg2, %arg3] : tensor<?x?x4x4xi64>
            vector.print %extracted : i64
          }
        }
      }
    }
    scf.for %arg0 = %c0 to %c2 step %c1 {
      %extracted = tensor.extract %15[%arg0, %c0, %c0] : tensor<2x1x?xi8>
      vector.print %extracted : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-generalize-named-ops,linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      schedule_seed: "465"
    }
  }
#-}
