// corpus format: 1
// passes: builtin.module(convert-to-emitc)
// expected: 1
// status: known
// pass: convert-to-emitc
// kind: invalid-ir
// signature: invalid-ir/convert-to-emitc/wrong-type
// wrong on: 21 22
// why: The function's result becomes !emitc.size_t, but the call keeps its result type index.
// report: https://github.com/llvm/llvm-project/pull/205191
// on main: fixed https://github.com/llvm/llvm-project/pull/205191
// found by: hand
func.func @same(%a: index) -> index {
  return %a : index
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %r = func.call @same(%c1) : (index) -> index
  vector.print %r : index
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "emitc"
    }
  }
#-}
