// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/expand-strided-metadata/resolveSubviewStridedMetadata
// variant of: subview-dropped-dims-with-step
// wrong on: 17 20 21 22
// found by: fuzzing
module {
  func.func @f3(%buffer: memref<i32>, %buffer_0: memref<2x3x2xi32>) {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %buffer_0[%c0, 0, 0] [1, 1, 1] [2, 1, 1] : memref<2x3x2xi32> to memref<1x1xi32, strided<[12, 2], offset: ?>>
    %subview_1 = memref.subview %subview[0, %c0] [1, 1] [1, 1] : memref<1x1xi32, strided<[12, 2], offset: ?>> to memref<i32, strided<[], offset: ?>>
    memref.copy %subview_1, %buffer : memref<i32, strided<[], offset: ?>> to memref<i32>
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
