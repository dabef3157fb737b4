// corpus format: 1
// passes: builtin.module(convert-to-llvm)
// expected: 9223372036854775807
// status: known
// pass: convert-to-llvm
// kind: undefined-behavior
// signature: miscompile/convert-to-llvm/pass+extreme+index.floordivs
// wrong on: 19 20 21 22
// why: The lowering also computes the quotient for operands of unlike signs, whose dividend may be the least index while the divisor is -1.
// on main: open
// found by: fuzzing
module {
  func.func @kernel(%n: index) {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %floordivs = index.floordivs %c-9223372036854775807, %n
    vector.print %floordivs : index
    return
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    call @kernel(%c-1) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
