// corpus format: 1
// passes: builtin.module(func.func(affine-data-copy-generate))
// expected: 1
// status: known
// pass: affine-data-copy-generate
// kind: wrong-result
// actual: 0
// signature: miscompile/affine-data-copy-generate/foreign-access
// variant of: data-copy-writes-back-unfilled-buffer
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func private @f1(%buffer: memref<1xf32>) {
    %c0_i32 = arith.constant 0 : i32
    %buffer_0 = memref.alloca() : memref<1x1xi32>
    %cst = arith.constant 1.000000e+00 : f32
    %buffer_1 = memref.alloc() : memref<1x1xf32>
    %element = affine.load %buffer[0] : memref<1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%buffer : memref<1xf32>) outs(%buffer_1, %buffer_0 : memref<1x1xf32>, memref<1x1xi32>) {
    ^bb0(%in: f32, %out: f32, %out_2: i32):
      linalg.yield %cst, %c0_i32 : f32, i32
    }
    affine.store %cst, %buffer[0] : memref<1xf32>
    return
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1xf32>
    memref.store %cst, %buffer[%c0] : memref<1xf32>
    call @f1(%buffer) : (memref<1xf32>) -> ()
    %element = memref.load %buffer[%c0] : memref<1xf32>
    vector.print %element : f32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
