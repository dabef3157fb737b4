// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/OpWithOffsetSizesAndStridesConstantArgumentFolder+layout+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%buffer: memref<1x1x5xi32>) -> memref<1x5xi32, strided<[10, 1], offset: ?>> {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %buffer[0, 0, %c0] [1, 1, 5] [2, 1, 1] : memref<1x1x5xi32> to memref<1x5xi32, strided<[10, 1], offset: ?>>
    return %subview : memref<1x5xi32, strided<[10, 1], offset: ?>>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
