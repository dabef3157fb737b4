// corpus format: 1
// passes: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true})
// status: known
// pass: one-shot-bufferize
// kind: compiler-crash
// signature: compiler-crash/one-shot-bufferize/mlir::MemRefLayoutAttrInterface::isIdentity
// variant of: bufferize-return-drops-rank
// wrong on: 19 20 21 22
// intermittent: yes
// found by: fuzzing
module {
  func.func private @f0() -> tensor<1x?x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cast = tensor.cast %cst : tensor<1x1x1xf32> to tensor<*xf32>
    %cast_0 = tensor.cast %cast : tensor<*xf32> to tensor<1x?x1xf32>
    return %cast_0 : tensor<1x?x1xf32>
  }
  func.func @main() {
    %result = call @f0() : () -> tensor<1x?x1xf32>
    %collapse_shape = tensor.collapse_shape %result [[0, 1, 2]] : tensor<1x?x1xf32> into tensor<?xf32>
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
