// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 2
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: miscompile/canonicalize/FoldFillWithCopy
// variant of: fill-through-copy-skips-cast
// wrong on: 22
// found by: fuzzing
func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %ints = tensor.empty() : tensor<1xi32>
  %floats = tensor.empty() : tensor<1xf32>
  %filled = linalg.fill ins(%one : i32) outs(%ints : tensor<1xi32>) -> tensor<1xi32>
  %copy = linalg.copy ins(%filled : tensor<1xi32>) outs(%floats : tensor<1xf32>) -> tensor<1xf32>
  %sum = linalg.add ins(%copy, %copy : tensor<1xf32>, tensor<1xf32>) outs(%floats : tensor<1xf32>) -> tensor<1xf32>
  %element = tensor.extract %sum[%c0] : tensor<1xf32>
  vector.print %element : f32
  return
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
