// corpus format: 1
// passes: builtin.module(linalg-morph-ops{generic-to-named=true})
// expected: 65535
// status: known
// pass: linalg-morph-ops
// kind: wrong-result
// actual: -1
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+dynamic+generic-to-named+layout+linalg.generic+memref.subview
// variant of: specialize-drops-unsigned-cast
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" @table3 : memref<2x1xi16> = dense<-1>
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i16 = arith.constant 1 : i16
    %buffer = memref.alloc() : memref<2x1xi16>
    %buffer_0 = memref.get_global @table3 : memref<2x1xi16>
    memref.copy %buffer_0, %buffer : memref<2x1xi16> to memref<2x1xi16>
    %buffer_1 = memref.alloca() : memref<1x1xi16>
    memref.store %c1_i16, %buffer_1[%c0, %c0] : memref<1x1xi16>
    %buffer_2 = memref.alloca(%c1) : memref<2x?xi32>
    linalg.fill ins(%c0_i32 : i32) outs(%buffer_2 : memref<2x?xi32>)
    %subview = memref.subview %buffer[%c1, 0] [1, 1] [1, 1] : memref<2x1xi16> to memref<1x1xi16, strided<[1, 1], offset: ?>>
    %subview_3 = memref.subview %buffer_2[%c1, %c0] [1, 1] [1, 1] : memref<2x?xi32> to memref<1x1xi32, strided<[?, 1], offset: ?>>
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%subview, %buffer_1 : memref<1x1xi16, strided<[1, 1], offset: ?>>, memref<1x1xi16>) outs(%subview_3 : memref<1x1xi32, strided<[?, 1], offset: ?>>) {
    ^bb0(%in: i16, %in_4: i16, %out: i32):
      %extui = arith.extui %in : i16 to i32
      %extsi = arith.extsi %in_4 : i16 to i32
      %product = arith.muli %extsi, %extui : i32
      %sum = arith.addi %out, %product : i32
      linalg.yield %sum : i32
    }
    %element = memref.load %buffer_2[%c1, %c0] : memref<2x?xi32>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-morph-ops{generic-to-named=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
