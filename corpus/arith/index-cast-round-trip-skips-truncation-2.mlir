// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 2
// signature: miscompile/canonicalize/IndexCastUIOfIndexCastUI
// variant of: index-cast-round-trip-skips-truncation
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %cast = arith.index_castui %n : index to i1
    %cast_0 = arith.index_castui %cast : i1 to index
    vector.print %cast_0 : index
    return
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    call @f0(%c2) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
