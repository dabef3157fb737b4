// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+division
// variant of: narrowing-ignores-signedness
// wrong on: 20 21 22
// found by: fuzzing
module {
  func.func private @f1(%x: i32) -> i32 {
    %ceildivsi = arith.ceildivsi %x, %x : i32
    return %ceildivsi : i32
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %result = call @f1(%c1_i32) : (i32) -> i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
