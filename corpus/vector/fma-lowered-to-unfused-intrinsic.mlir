// corpus format: 1
// passes: builtin.module(convert-vector-to-llvm)
// expected: ( ( ( 512720823712260 4614487549270380 271229327201315584 ) ) )
// status: known
// pass: convert-vector-to-llvm
// kind: wrong-result
// actual: ( ( ( 512720823712260 4614487549270380 271229327201315552 ) ) )
// signature: miscompile/convert-to-llvm/pass+vector.fma
// contested: the pull request that would emit llvm.fma was withdrawn after review, so upstream may hold the documentation to be wrong and not the lowering
// wrong on: 19 20 21 22
// why: vector.fma becomes llvm.fmuladd, which may round twice, although its documentation guarantees llvm.fma.
// report: https://github.com/llvm/llvm-project/pull/143089
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant dense<[[[0xC1759828C0000000, 0xC190321E90000000, 0xC1BF0ABA94000000]]]> : vector<1x1x3xf64>
    %fma = vector.fma %cst, %cst, %cst : vector<1x1x3xf64>
    vector.print %fma : vector<1x1x3xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
