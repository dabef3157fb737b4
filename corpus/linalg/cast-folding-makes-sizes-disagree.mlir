// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldTensorCastProducerOp+dynamic
// wrong on: 22
// why: A tensor.cast is folded into an op although the sizes that it reveals disagree with those of another operand, as they may in code that never runs.
// found by: fuzzing
func.func @copy_if(%wanted: i1, %from: tensor<6xi32>, %to: tensor<4xi32>) -> tensor<?xi32> {
  %any = tensor.cast %to : tensor<4xi32> to tensor<?xi32>
  %result = scf.if %wanted -> tensor<?xi32> {
    %copy = linalg.copy ins(%from : tensor<6xi32>) outs(%any : tensor<?xi32>) -> tensor<?xi32>
    scf.yield %copy : tensor<?xi32>
  } else {
    scf.yield %any : tensor<?xi32>
  }
  return %result : tensor<?xi32>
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
