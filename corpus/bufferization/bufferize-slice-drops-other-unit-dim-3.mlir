// corpus format: 1
// passes: builtin.module(convert-linalg-to-affine-loops)
// status: known
// pass: convert-linalg-to-affine-loops
// kind: compiler-crash
// signature: compiler-crash/convert-linalg-to-affine-loops/mlir::getConstantAPIntValue
// variant of: bufferize-slice-drops-other-unit-dim
// wrong on: 16 21 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1x1xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %subview = memref.subview %buffer[%c0, 0, %c0] [1, %c1, 1] [1, 1, 1] : memref<1x1x1xf32> to memref<1x?xf32, strided<[1, 1], offset: ?>>
    %buffer_0 = memref.alloca() : memref<1x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview : memref<1x?xf32, strided<[1, 1], offset: ?>>) outs(%buffer_0 : memref<1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %cst : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
