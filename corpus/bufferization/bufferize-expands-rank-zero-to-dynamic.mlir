// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/rank-memrefs-can-only-be-extended-collapsed-with-from-ones
// wrong on: 19 20 21 22
// why: A tensor of rank 0 may be expanded to a dynamic size, but the memref.expand_shape that replaces the op may not.
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<index>
    %expand_shape = tensor.expand_shape %cst [] output_shape [1] : tensor<index> into tensor<?xindex>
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
