// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 0
// status: known
// pass: int-range-optimizations
// kind: undefined-behavior
// signature: miscompile/dataflow/pass+arith.ceildivsi+extreme+shift
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c709490156681136601 = arith.constant 709490156681136601 : index
    %c13 = arith.constant 13 : index
    %ceildivsi = arith.ceildivsi %c-9223372036854775808, %c13 : index
    %sum = arith.addi %ceildivsi, %c709490156681136601 : index
    %shl = index.shl %c0, %sum
    vector.print %shl : index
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
