// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: compiler-crash
// signature: compiler-crash/canonicalize/joinShapes
// variant of: slice-canonicalization-drops-other-unit-dim
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<1x2x1xindex>
    %extract_slice = tensor.extract_slice %cst[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<1x2x1xindex> to tensor<?x2xindex>
    %expand_shape = tensor.expand_shape %extract_slice [[0], [1, 2]] output_shape [%c1, 2, 1] : tensor<?x2xindex> into tensor<?x2x1xindex>
    %element = tensor.extract %expand_shape[%c0, %c0, %c0] : tensor<?x2x1xindex>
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
