// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 13835058055282163712
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme+tensor.generate
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0 = arith.constant 0 : index
    %generate = tensor.generate  {
    ^bb0(%n: index):
      %ceildivsi = arith.ceildivsi %c-9223372036854775808, %c2 : index
      tensor.yield %ceildivsi : index
    } : tensor<1xindex>
    %element = tensor.extract %generate[%c0] : tensor<1xindex>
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
