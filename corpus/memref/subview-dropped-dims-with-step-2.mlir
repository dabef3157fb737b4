// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/expand-strided-metadata/resolveSubviewStridedMetadata
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.alloca() : memref<3xi32>
    %reinterpret_cast = memref.reinterpret_cast %buffer to offset: [0], sizes: [2, 3], strides: [3, 1] : memref<3xi32> to memref<2x3xi32, strided<[3, 1]>>
    %subview = memref.subview %reinterpret_cast[%c0, %c0] [1, 1] [2, 1] : memref<2x3xi32, strided<[3, 1]>> to memref<1xi32, strided<[6], offset: ?>>
    memref.store %c0_i32, %subview[%c0] : memref<1xi32, strided<[6], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
