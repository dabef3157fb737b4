// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/OpWithOffsetSizesAndStridesConstantArgumentFolder+dynamic+layout+of-index+rank-reducing+strides
// variant of: subview-dropped-dims-with-step
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f0(%buffer: memref<2x?x1x2x1xindex>, %buffer_0: memref<2x1x2x1x3x2xindex>) {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %buffer_0[0, 0, 0, 0, 0, 0] [2, 1, %c1, 1, 2, 1] [1, 1, 1, 2, 1, 1] : memref<2x1x2x1x3x2xindex> to memref<2x?x1x2x1xindex, strided<[12, 6, 12, 2, 1]>>
    memref.copy %subview, %buffer : memref<2x?x1x2x1xindex, strided<[12, 6, 12, 2, 1]>> to memref<2x?x1x2x1xindex>
    return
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
