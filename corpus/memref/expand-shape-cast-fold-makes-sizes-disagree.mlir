// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/ExpandShapeOpMemRefCastFolder+dynamic
// wrong on: 22
// why: Constant sizes of a memref.expand_shape become static although they disagree with its source, as they may in code that never runs.
// on main: open
// found by: fuzzing
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca(%c0) : memref<?xi32>
    %expand_shape = memref.expand_shape %buffer [[0, 1]] output_shape [%c0, 1] : memref<?xi32> into memref<?x1xi32>
    %expand_shape_0 = memref.expand_shape %expand_shape [[0], [1, 2]] output_shape [%c1, 1, 1] : memref<?x1xi32> into memref<?x1x1xi32>
    %element = memref.load %expand_shape_0[%c1, %c1, %c1] : memref<?x1x1xi32>
    vector.print %element : i32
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
