// corpus format: 1
// passes: builtin.module(remove-dead-values{canonicalize=false})
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+conditional+effect-in-loop+empty-loop+loop
// wrong on: 22
// why: cleanUpDeadVals drops the uses of a dead result or function argument without a replacement, so ops that remain get null operands. Such ops are unreachable code, loops that only read, and calls of public functions.
// report: https://github.com/llvm/llvm-project/issues/206920 https://github.com/llvm/llvm-project/pull/181013 https://github.com/llvm/llvm-project/issues/82788
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %false = arith.constant false
    scf.if %false {
      scf.for %i = %c0 to %c1 step %c1 {
        vector.print %i : index
      }
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
