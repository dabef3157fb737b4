// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/expand-strided-metadata/SubviewFolder
// variant of: subview-dropped-dims-with-step
// wrong on: 22
// found by: fuzzing
module {
  llvm.func @f0(%x: i32) -> !llvm.struct<(i1, i64, i1, i64)> attributes {sym_visibility = "private"} {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc(%c0) : memref<?x8x1xi32>
    %subview = memref.subview %buffer[4, 4, 0] [2, 1, 1] [1, 2, 1] : memref<?x8x1xi32> to memref<2x1x1xi32, strided<[8, 2, 1], offset: 36>>
    %subview_0 = memref.subview %subview[1, 0, 0] [1, 1, 1] [2, 1, 1] : memref<2x1x1xi32, strided<[8, 2, 1], offset: 36>> to memref<1x1x1xi32, strided<[16, 2, 1], offset: 44>>
    %cast = memref.cast %subview_0 : memref<1x1x1xi32, strided<[16, 2, 1], offset: 44>> to memref<1x1x1xi32, strided<[16, 2, 1], offset: ?>>
    %subview_1 = memref.subview %cast[0, 0, 0] [1, 1, 1] [2, 1, 1] : memref<1x1x1xi32, strided<[16, 2, 1], offset: ?>> to memref<1x1xi32, strided<[32, 2], offset: ?>>
    memref.store %x, %subview_1[%c0, %c0] : memref<1x1xi32, strided<[32, 2], offset: ?>>
    %0 = llvm.mlir.poison : !llvm.struct<(i1, i64, i1, i64)>
    llvm.return %0 : !llvm.struct<(i1, i64, i1, i64)>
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
