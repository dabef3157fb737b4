// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: data-race
// signature: data-race/one-shot-bufferize/pass+parallel
// variant of: bufferize-writes-in-place-in-scf-parallel
// wrong on: 19 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %filled = linalg.fill ins(%c0_i32 : i32) outs(%cst : tensor<1x1xi32>) -> tensor<1x1xi32>
    affine.parallel (%i, %j) = (0, 0) to (1, 2) {
      %filled_0 = linalg.fill ins(%c0_i32 : i32) outs(%filled : tensor<1x1xi32>) -> tensor<1x1xi32>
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
