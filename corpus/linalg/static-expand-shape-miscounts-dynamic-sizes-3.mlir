// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/ConvertToStaticExpandShape::matchAndRewrite
// variant of: static-expand-shape-miscounts-dynamic-sizes
// wrong on: 22
// found by: fuzzing
module {
  func.func private @f1() -> tensor<?x1x?xi32> {
    %c1 = arith.constant 1 : index
    %empty = tensor.empty(%c1) : tensor<?xi32>
    %expand_shape = tensor.expand_shape %empty [[0, 1, 2]] output_shape [1, 1, 1] : tensor<?xi32> into tensor<?x1x?xi32>
    return %expand_shape : tensor<?x1x?xi32>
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
