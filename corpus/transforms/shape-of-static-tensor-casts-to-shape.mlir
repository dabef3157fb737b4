// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/TensorCastConstShape::matchAndRewrite
// wrong on: 22
// why: ShapeOfOpToConstShapeOp casts the constant extents to the result type with tensor.cast, even if that type is !shape.shape.
// report: https://github.com/llvm/llvm-project/pull/180737
// found by: fuzzing
func.func @extents(%image: tensor<5x7xi8>) -> !shape.shape {
  %extents = shape.shape_of %image : tensor<5x7xi8> -> !shape.shape
  return %extents : !shape.shape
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
