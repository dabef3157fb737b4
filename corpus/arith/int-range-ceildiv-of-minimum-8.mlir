// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: -16384
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 16384
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme+linalg.generic
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-32768_i16 = arith.constant -32768 : i16
    %c2_i16 = arith.constant 2 : i16
    %cst = arith.constant dense<0> : tensor<1x1x1xi16>
    %generic = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%cst : tensor<1x1x1xi16>) {
    ^bb0(%out: i16):
      %ceildivsi = arith.ceildivsi %c-32768_i16, %c2_i16 : i16
      linalg.yield %ceildivsi : i16
    } -> tensor<1x1x1xi16>
    %element = tensor.extract %generic[%c0, %c0, %c0] : tensor<1x1x1xi16>
    vector.print %element : i16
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
