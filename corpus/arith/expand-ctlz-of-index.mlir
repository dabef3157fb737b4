// corpus format: 1
// passes: builtin.module(math-expand-ops)
// status: known
// pass: math-expand-ops
// kind: compiler-crash
// signature: compiler-crash/math-expand-ops/convertCtlzOp
// wrong on: 22
// why: The expansion of math.ctlz asks for the bit width of its type, which index lacks.
// report: https://github.com/llvm/llvm-project/issues/179847
// on main: fixed https://github.com/llvm/llvm-project/pull/181539
// found by: fuzzing
module {
  func.func private @f1(%n: index) -> index {
    %ctlz = math.ctlz %n : index
    return %ctlz : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
