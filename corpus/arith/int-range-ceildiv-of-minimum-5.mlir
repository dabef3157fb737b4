// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: -64
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 64
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme+tensor.pad
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2_i8 = arith.constant 2 : i8
    %c0 = arith.constant 0 : index
    %c-128_i8 = arith.constant -128 : i8
    %cst = arith.constant dense<0> : tensor<1x16xi8>
    %pad = tensor.pad %cst low[1, 0] high[0, 1] {
    ^bb0(%n: index, %n_0: index):
      %ceildivsi = arith.ceildivsi %c-128_i8, %c2_i8 : i8
      tensor.yield %ceildivsi : i8
    } : tensor<1x16xi8> to tensor<2x17xi8>
    %element = tensor.extract %pad[%c0, %c0] : tensor<2x17xi8>
    vector.print %element : i8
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
