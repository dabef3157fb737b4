// corpus format: 1
// passes: builtin.module(convert-linalg-to-parallel-loops)
// status: known
// pass: convert-linalg-to-parallel-loops
// kind: invalid-ir
// signature: invalid-ir/convert-linalg-to-parallel-loops/LinalgRewritePattern/no-affine-dimension-or-symbol
// variant of: linalg-index-stops-being-symbol
// wrong on: 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main() {
    %buffer = memref.alloca() : memref<1x1x1xf32>
    %buffer_0 = memref.alloca() : memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%buffer_0 : memref<1x1x1xf32>) {
    ^bb0(%out: f32):
      %index = linalg.index 2 : index
      %element = affine.load %buffer[symbol(%index), 0, 0] : memref<1x1x1xf32>
      linalg.yield %element : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
