// corpus format: 1
// passes: builtin.module(convert-linalg-to-loops)
// status: known
// pass: convert-linalg-to-loops
// kind: invalid-ir
// signature: invalid-ir/convert-linalg-to-loops/LinalgRewritePattern/no-affine-dimension-or-symbol
// wrong on: 20 21 22
// why: linalg.index counts as an affine symbol, but the counter of the scf.for that replaces it is none.
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<i32>
    %buffer_0 = memref.alloca() : memref<1xi32>
    %buffer_1 = memref.alloca() : memref<1x1xi32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction"]} ins(%buffer_1 : memref<1x1xi32>) outs(%buffer : memref<i32>) {
    ^bb0(%in: i32, %out: i32):
      %index = linalg.index 1 : index
      %element = affine.load %buffer_0[symbol(%index)] : memref<1xi32>
      linalg.yield %element : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-loops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
