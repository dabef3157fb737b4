// corpus format: 1
// passes: builtin.module(arith-unsigned-when-equivalent)
// expected: -8192
// status: known
// pass: arith-unsigned-when-equivalent
// kind: wrong-result
// actual: 24576
// signature: miscompile/arith-unsigned-when-equivalent/ConvertOpToUnsigned+division
// variant of: int-range-ceildiv-of-minimum
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2_i16 = arith.constant 2 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %ceildivsi = arith.ceildivsi %c-32768_i16, %c2_i16 : i16
    %ceildivsi_0 = arith.ceildivsi %ceildivsi, %c2_i16 : i16
    vector.print %ceildivsi_0 : i16
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
