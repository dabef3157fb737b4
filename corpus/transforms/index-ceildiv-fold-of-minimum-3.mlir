// corpus format: 1
// passes: builtin.module(sccp)
// expected: 13835058055282163712
// status: known
// pass: sccp
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/canonicalize/fold-of-index.ceildivs
// variant of: index-ceildiv-fold-of-minimum
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func private @f0(%n: index) {
    %c2 = arith.constant 2 : index
    %ceildivs = index.ceildivs %n, %c2
    vector.print %ceildivs : index
    return
  }
  func.func @main() {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    call @f0(%c-9223372036854775808) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
