// corpus format: 1
// passes: builtin.module(linalg-morph-ops{generic-to-named=true})
// expected: 4
// status: known
// pass: linalg-morph-ops
// kind: wrong-result
// actual: 6
// signature: miscompile/linalg-specialize-generic-ops/linalg::LinalgSpecializationPattern+generic-to-named+linalg.generic+math
// variant of: specialize-skips-unary-op
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %buffer = memref.alloc() : memref<1x1xi32>
    linalg.fill ins(%c2_i32 : i32) outs(%buffer : memref<1x1xi32>)
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%buffer, %buffer : memref<1x1xi32>, memref<1x1xi32>) outs(%buffer : memref<1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %ctpop = math.ctpop %in : i32
      %product = arith.muli %in_0, %ctpop : i32
      %sum = arith.addi %product, %out : i32
      linalg.yield %sum : i32
    }
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xi32>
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
