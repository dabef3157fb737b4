// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: -1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 65535
// signature: miscompile/canonicalize/FoldFillWithCopy+cast=cast_unsigned
// wrong on: 19 20 21 22
// why: FoldFillWithCopy fills the copy's output with the original value, although the copy converts the element type.
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c65535_i32 = arith.constant 65535 : i32
    %c0_i16 = arith.constant 0 : i16
    %cst = arith.constant dense<0> : tensor<1xi16>
    %cst_0 = arith.constant dense<0> : tensor<1xi32>
    %filled = linalg.fill ins(%c65535_i32 : i32) outs(%cst_0 : tensor<1xi32>) -> tensor<1xi32>
    %copy = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%filled : tensor<1xi32>) outs(%cst : tensor<1xi16>) -> tensor<1xi16>
    %element = tensor.extract %copy[%c0] : tensor<1xi16>
    vector.print %element : i16
    return
  }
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
