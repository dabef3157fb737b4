// corpus format: 1
// passes: builtin.module(one-shot-bufferize)
// status: known
// pass: one-shot-bufferize
// kind: invalid-ir
// signature: invalid-ir/one-shot-bufferize/wrong-type+tensor.extract_slice
// wrong on: 19 20 21 22
// why: The verifier of memref.subview rejects a valid result type: computeMemRefRankReductionMask only counts how often each stride occurs, so of two unit dimensions with equal strides it drops the wrong one.
// on main: open
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<0> : tensor<2x1x1x1x3xi32>
  %slice = tensor.extract_slice %cst[0, 0, %c0, 0, %c0] [2, 1, 1, 1, 3] [1, 1, 2, 1, 1] : tensor<2x1x1x1x3xi32> to tensor<2x1x1x3xi32>
  return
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
