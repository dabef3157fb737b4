// corpus format: 1
// passes: builtin.module(linalg-specialize-generic-ops)
// expected: 4
// status: known
// pass: linalg-specialize-generic-ops
// kind: wrong-result
// actual: 2
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+linalg.generic
// wrong on: 22
// why: A contraction with a transposed operand becomes a matmul or batch_matmul with the default indexing maps.
// report: https://github.com/llvm/llvm-project/pull/181387
// on main: fixed https://github.com/llvm/llvm-project/pull/181387
// found by: fuzzing
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  memref.global "private" constant @table3 : memref<2x2x2xi32> = dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]>
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<2x2x2xi32>
    memref.store %c0_i32, %buffer[%c0, %c0, %c0] : memref<2x2x2xi32>
    %buffer_0 = memref.alloc() : memref<2x2x2xi32>
    %buffer_1 = memref.get_global @table3 : memref<2x2x2xi32>
    memref.copy %buffer_1, %buffer_0 : memref<2x2x2xi32> to memref<2x2x2xi32>
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%buffer_0, %buffer_0 : memref<2x2x2xi32>, memref<2x2x2xi32>) outs(%buffer : memref<2x2x2xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %product = arith.muli %in, %in_2 : i32
      %sum = arith.addi %out, %product : i32
      linalg.yield %sum : i32
    }
    %element = memref.load %buffer[%c0, %c0, %c0] : memref<2x2x2xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
