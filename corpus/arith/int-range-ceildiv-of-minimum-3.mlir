// corpus format: 1
// passes: builtin.module(int-range-optimizations)
// expected: 1
// status: known
// pass: int-range-optimizations
// kind: wrong-result
// actual: 0
// signature: miscompile/int-range-optimizations/MaterializeKnownConstantValues+division
// variant of: int-range-ceildiv-of-minimum
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func @main() {
    %c-4509367559053371201 = arith.constant -4509367559053371201 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c3 = arith.constant 3 : index
    %ceildivs = index.ceildivs %c-9223372036854775808, %c3
    %condition = arith.cmpi uge, %ceildivs, %c-4509367559053371201 : index
    %select = arith.select %condition, %c-9223372036854775808, %ceildivs : index
    %cast = arith.index_cast %select : index to i32
    %result = call @__mlir_math_ipowi_i8(%cast) : (i32) -> i32
    vector.print %result : i32
    return
  }
  func.func private @__mlir_math_ipowi_i8(%x: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %condition = arith.cmpi ne, %x, %c0_i32 : i32
    cf.cond_br %condition, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %c0_i32 : i32
  ^bb2:  // pred: ^bb0
    return %c1_i32 : i32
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
