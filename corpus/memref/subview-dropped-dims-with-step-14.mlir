// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+dynamic+layout+memref.subview+rank-reducing
// variant of: subview-dropped-dims-with-step
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<?x1x?xi32>, %buffer_0: memref<?x?x?x1x?xi32, strided<[?, ?, 1, ?, 1], offset: ?>>) {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %buffer_0[0, %c0, 0, 0, 0] [1, %c0, 1, 1, 1] [1, 1, 1, 1, 1] : memref<?x?x?x1x?xi32, strided<[?, ?, 1, ?, 1], offset: ?>> to memref<1x?x1xi32, strided<[?, ?, 1], offset: ?>>
    memref.copy %subview, %buffer : memref<1x?x1xi32, strided<[?, ?, 1], offset: ?>> to memref<?x1x?xi32>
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
