// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// expected: 0 1
// status: known
// pass: one-shot-bufferize
// kind: wrong-result
// actual: 0 0
// signature: miscompile/one-shot-bufferize/pass+effect-in-loop+loop+of-index+tensor.collapse_shape
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<7x7xindex>
    %c0 = arith.constant 0 : index
    %collapse_shape = tensor.collapse_shape %cst [[0, 1]] : tensor<7x7xindex> into tensor<49xindex>
    affine.for %i = 0 to 2 {
      %insert = tensor.insert %c0 into %collapse_shape[%i] : tensor<49xindex>
      %element = tensor.extract %insert[%c0] : tensor<49xindex>
      vector.print %element : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
