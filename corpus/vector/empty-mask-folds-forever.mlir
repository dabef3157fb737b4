// corpus format: 1
// passes: builtin.module(convert-math-to-llvm)
// status: known
// pass: convert-math-to-llvm
// kind: compiler-hang
// signature: compiler-hang/convert-to-llvm/pass
// wrong on: 21 22
// why: The fold of an empty vector.mask without results reports success and changes nothing, so dialect conversion folds it forever.
// report: https://github.com/llvm/llvm-project/issues/177825
// on main: fixed https://github.com/llvm/llvm-project/pull/180345
// found by: fuzzing
module {
  func.func private @f0() {
    %cst = arith.constant dense<false> : vector<1xi1>
    vector.mask %cst { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-llvm)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
