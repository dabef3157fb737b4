// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 0
// signature: miscompile/dataflow/pass+extreme+index.ceildivs
// variant of: int-range-ceildiv-of-minimum
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c2 = arith.constant 2 : index
    %ceildivs = index.ceildivs %c-9223372036854775808, %c2
    %condition = arith.cmpi uge, %ceildivs, %c-9223372036854775808 : index
    vector.print %condition : i1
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
