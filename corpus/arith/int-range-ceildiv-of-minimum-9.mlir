// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 13835058055282163712
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme+linalg.map
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<1x1xindex>
    %map = linalg.map ins(%cst : tensor<1x1xindex>) outs(%cst : tensor<1x1xindex>)
      (%in: index, %init: index) {
        %ceildivsi = arith.ceildivsi %c-9223372036854775808, %c2 : index
        linalg.yield %ceildivsi : index
      }
    %element = tensor.extract %map[%c0, %c0] : tensor<1x1xindex>
    vector.print %element : index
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
