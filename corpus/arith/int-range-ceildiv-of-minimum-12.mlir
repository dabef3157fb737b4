// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// status: known
// pass: int-range-optimizations
// kind: out-of-bounds
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues
// variant of: int-range-ceildiv-of-minimum
// wrong on: 16 17 20 21 22
// found by: fuzzing
module {
  func.func private @f0() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c542551296285575043 = arith.constant 542551296285575043 : index
    %c4 = arith.constant 4 : index
    %c17 = arith.constant 17 : index
    %buffer = memref.alloca() : memref<1xindex>
    %ceildivsi = arith.ceildivsi %c-9223372036854775808, %c17 : index
    %sum = arith.addi %ceildivsi, %c4 : index
    %sum_0 = arith.addi %sum, %c542551296285575043 : index
    %element = memref.load %buffer[%sum_0] : memref<1xindex>
    return %element : index
  }
  func.func @main() {
    %result = call @f0() : () -> index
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
