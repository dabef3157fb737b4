// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: compiler-crash
// signature: compiler-crash/expand-strided-metadata/mlir::getValueOrCreateConstantIndexOp
// variant of: expand-shape-with-two-dynamic-sizes
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @f1(%n: index, %n_0: index, %buffer: memref<?xi32>) {
    %expand_shape = memref.expand_shape %buffer [[0, 1, 2]] output_shape [%n_0, 2, %n] : memref<?xi32> into memref<?x2x?xi32>
    %expand_shape_1 = memref.expand_shape %expand_shape [[0, 1], [2, 3], [4]] output_shape [%n_0, 1, 2, 1, %n] : memref<?x2x?xi32> into memref<?x1x2x1x?xi32>
    %element = memref.load %expand_shape_1[%n, %n, %n, %n, %n] : memref<?x1x2x1x?xi32>
    vector.print %element : i32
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
