// corpus format: 1
// passes: builtin.module(convert-to-emitc,form-expressions)
// expected: 0
// status: known
// pass: form-expressions
// kind: wrong-result
// actual: 1
// signature: miscompile/form-expressions/pass+emitc.cmp
// variant of: emitc-inlined-constant-loses-type
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %product = arith.muli %c-1, %c1 : index
    %condition = arith.cmpi ule, %product, %c1 : index
    vector.print %condition : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc,form-expressions)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
