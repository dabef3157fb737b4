// corpus format: 1
// passes: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8,16,32,64})
// expected: 1
// status: known
// pass: arith-int-range-narrowing
// kind: undefined-behavior
// signature: miscompile/arith-int-range-narrowing/NarrowElementwise+overflowFlags=nsw,-nuw
// wrong on: 20 21 22
// why: The narrowed op keeps nsw and nuw, though its values may fit the new type only as signed or only as unsigned numbers.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%x: i32) {
    %product = arith.muli %x, %x overflow<nsw, nuw> : i32
    vector.print %product : i32
    return
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    call @f0(%c1_i32) : (i32) -> ()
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
