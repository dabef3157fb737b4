// corpus format: 1
// passes: builtin.module(sccp)
// expected: 13835058055282163712
// status: known
// pass: sccp
// kind: wrong-result
// actual: 4611686018427387904
// signature: miscompile/canonicalize/fold-of-index.ceildivs
// wrong on: 16 17 19 20 21 22
// why: The folder of index.ceildivs negates the dividend, which wraps for the least index.
// report: https://github.com/llvm/llvm-project/pull/223127
// found by: fuzzing
module {
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %ceildivs = index.ceildivs %c-9223372036854775808, %c2
    vector.print %ceildivs : index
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
