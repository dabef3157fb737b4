// corpus format: 1
// passes: builtin.module(math-expand-ops)
// status: known
// pass: math-expand-ops
// kind: invalid-ir
// signature: invalid-ir/math-expand-ops/pattern-of-math.exp2/elements-literal-type-must-have-static-shape
// variant of: expand-math-makes-dynamic-constant
// wrong on: 22
// found by: fuzzing
func.func @apply(%samples: tensor<?x3xf64>) -> tensor<?x3xf64> {
  %mapped = math.exp2 %samples : tensor<?x3xf64>
  return %mapped : tensor<?x3xf64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
