// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/ConvertToStaticExpandShape::matchAndRewrite
// variant of: static-expand-shape-miscounts-dynamic-sizes
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<[1, 9]> : tensor<2xindex>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<3x3xf32>
    %cast = tensor.cast %cst_0 : tensor<3x3xf32> to tensor<3x?xf32>
    %expand_shape = tensor.expand_shape %cast [[0], [1, 2, 3]] output_shape [3, 3, 1, 1] : tensor<3x?xf32> into tensor<3x3x1x?xf32>
    %reshape = tensor.reshape %expand_shape(%cst) : (tensor<3x3x1x?xf32>, tensor<2xindex>) -> tensor<1x9xf32>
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
