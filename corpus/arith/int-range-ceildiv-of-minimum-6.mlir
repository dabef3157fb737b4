// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 13835058055282163712
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func @f0() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c2 = arith.constant 2 : index
    %ceildivs = index.ceildivs %c-9223372036854775808, %c2
    return %ceildivs : index
  }
  func.func @main() {
    %result = call @f0() : () -> index
    vector.print %result : index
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
