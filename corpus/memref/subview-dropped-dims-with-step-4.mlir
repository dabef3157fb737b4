// corpus format: 1
// passes: builtin.module(expand-strided-metadata)
// status: known
// pass: expand-strided-metadata
// kind: invalid-ir
// signature: invalid-ir/expand-strided-metadata/SubviewFolder/wrong-type+layout+memref.subview+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<3x3x2x1xi32>
    %subview = memref.subview %buffer[%c0, %c0, 0, 0] [2, 2, 1, 1] [1, 1, 1, 2] : memref<3x3x2x1xi32> to memref<2x2x1xi32, strided<[6, 2, 1], offset: ?>>
    %buffer_0 = memref.alloca() : memref<2x2x1xi32>
    memref.copy %subview, %buffer_0 : memref<2x2x1xi32, strided<[6, 2, 1], offset: ?>> to memref<2x2x1xi32>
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
