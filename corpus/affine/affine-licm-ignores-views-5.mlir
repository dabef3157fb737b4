// corpus format: 1
// passes: builtin.module(func.func(affine-loop-invariant-code-motion))
// expected: 0
// status: known
// pass: affine-loop-invariant-code-motion
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-invariant-code-motion/pass+access+alias+loop
// variant of: affine-licm-ignores-views
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @main() {
    %c8 = arith.constant 8 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloc() : memref<9xi32, strided<[1]>>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [0], sizes: [3, 3], strides: [3, 1] : memref<9xi32, strided<[1]>> to memref<3x3xi32>
    linalg.fill ins(%c1_i32 : i32) outs(%reinterpret_cast : memref<3x3xi32>)
    %buffer_0 = memref.alloca() : memref<9xi32, strided<[1]>>
    %reinterpret_cast_1 = memref.reinterpret_cast %buffer_0 to offset: [0], sizes: [3, 3], strides: [3, 1] : memref<9xi32, strided<[1]>> to memref<3x3xi32>
    affine.for %i = 0 to 1 {
      affine.store %c0_i32, %buffer[8] : memref<9xi32, strided<[1]>>
      %element_2 = affine.load %reinterpret_cast[2, 2] : memref<3x3xi32>
      affine.store %element_2, %buffer[8] : memref<9xi32, strided<[1]>>
      linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [#map, #map, #map1] ins(%reinterpret_cast, %reinterpret_cast : memref<3x3xi32>, memref<3x3xi32>) outs(%reinterpret_cast_1 : memref<3x3xi32>)
    }
    %element = memref.load %buffer_0[%c8] : memref<9xi32, strided<[1]>>
    vector.print %element : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
