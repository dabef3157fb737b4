// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/canonicalize/mlir::memref::DimOp::fold
// variant of: subview-dropped-dims-with-step
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index, %buffer: memref<?x?x1x1x3xi32>) -> memref<3x?x1x?xi32> {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %buffer[0, 0, 0, 0, %n] [3, 1, %c1, 1, %c1] [1, 1, 1, %n, 1] : memref<?x?x1x1x3xi32> to memref<3x?x1x?xi32, strided<[?, 3, ?, 1], offset: ?>>
    %dim = memref.dim %subview, %c1 : memref<3x?x1x?xi32, strided<[?, 3, ?, 1], offset: ?>>
    %sum = arith.addi %dim, %dim : index
    %buffer_0 = memref.alloc(%dim, %sum) : memref<3x?x1x?xi32>
    return %buffer_0 : memref<3x?x1x?xi32>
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
