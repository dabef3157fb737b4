// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: -16384
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 16384
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme
// wrong on: 16 17 20 21 22
// why: Range inference makes the quotient of the least integer positive, to match an expansion that has since been corrected.
// report: https://github.com/llvm/llvm-project/pull/215696
// found by: fuzzing
module {
  func.func @main() {
    %c2_i16 = arith.constant 2 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %ceildivsi = arith.ceildivsi %c-32768_i16, %c2_i16 : i16
    vector.print %ceildivsi : i16
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
