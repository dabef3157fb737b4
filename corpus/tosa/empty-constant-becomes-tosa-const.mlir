// corpus format: 1
// passes: builtin.module(func.func(tosa-arith-const-to-tosa-const))
// status: known
// pass: tosa-arith-const-to-tosa-const
// kind: invalid-ir
// signature: invalid-ir/tosa-arith-const-to-tosa-const/ArithConstantToTosaConst/wrong-type
// wrong on: 22
// why: ArithConstantToTosaConst converts a constant with a dimension of size 0, which tosa.const does not allow.
// found by: fuzzing
func.func @no_rows() -> tensor<0x3xi16> {
  %none = arith.constant dense<> : tensor<0x3xi16>
  return %none : tensor<0x3xi16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
