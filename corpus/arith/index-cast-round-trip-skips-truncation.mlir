// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 4464
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 70000
// signature: miscompile/canonicalize/IndexCastOfIndexCast
// wrong on: 19 20 21 22
// why: A cast from index to a narrower integer and back is folded away as if no bits were lost in between.
// report: https://github.com/llvm/llvm-project/issues/90296
// on main: fixed https://github.com/llvm/llvm-project/pull/189042
// found by: others
func.func @low_half(%n: index) -> index {
  %short = arith.index_cast %n : index to i16
  %back = arith.index_cast %short : i16 to index
  return %back : index
}
func.func @main() {
  %n = arith.constant 70000 : index
  %r = func.call @low_half(%n) : (index) -> index
  vector.print %r : index
  return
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
