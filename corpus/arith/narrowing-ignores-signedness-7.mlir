// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})
// expected: 1
// status: known
// pass: arith-int-range-narrowing
// kind: wrong-result
// actual: 0
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+division
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c9 = arith.constant 9 : index
    %cst = arith.constant dense<0> : tensor<8x8xi32>
    %c7 = arith.constant 7 : index
    %remui = arith.remui %n, %c9 : index
    %insert = tensor.insert %c1_i32 into %cst[%remui, %c0] : tensor<8x8xi32>
    %element = tensor.extract %insert[%c7, %c0] : tensor<8x8xi32>
    vector.print %element : i32
    return
  }
  func.func @main() {
    %c-9 = arith.constant -9 : index
    call @f0(%c-9) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
