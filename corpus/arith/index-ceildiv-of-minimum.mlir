// corpus format: 1
// passes: builtin.module(convert-index-to-llvm)
// expected: -1317624576693539401
// status: known
// pass: convert-index-to-llvm
// kind: wrong-result
// actual: 1317624576693539401
// signature: miscompile/convert-to-llvm/pass+extreme+index.ceildivs
// wrong on: 19 20 21 22
// why: The lowering negates the dividend, which wraps for the smallest index.
// report: https://github.com/llvm/llvm-project/pull/214637 https://github.com/llvm/llvm-project/pull/215696
// on main: fixed
// found by: others
func.func @div(%a: index, %b: index) -> index {
  %q = index.ceildivs %a, %b
  return %q : index
}
func.func @main() {
  %a = index.constant -9223372036854775808
  %b = index.constant 7
  %q = func.call @div(%a, %b) : (index, index) -> index
  %x = arith.index_cast %q : index to i64
  vector.print %x : i64
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-index-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
