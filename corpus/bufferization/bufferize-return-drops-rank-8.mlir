// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/collapsed-dim-must-be-dynamic-if-and-only-if-reassociation
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%tensor: tensor<?x?xi32>) -> tensor<?x2xi32> {
    %cast = tensor.cast %tensor : tensor<?x?xi32> to tensor<?x2xi32>
    return %cast : tensor<?x2xi32>
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    %empty = tensor.empty(%c2, %c2) : tensor<?x?xi32>
    %result = call @f0(%empty) : (tensor<?x?xi32>) -> tensor<?x2xi32>
    %expand_shape = tensor.expand_shape %result [[0, 1], [2]] output_shape [%c2, 1, 2] : tensor<?x2xi32> into tensor<?x1x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
