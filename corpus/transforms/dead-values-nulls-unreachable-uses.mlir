// corpus format: 1
// passes: builtin.module(remove-dead-values{canonicalize=false})
// status: known
// pass: remove-dead-values
// kind: invalid-ir
// signature: invalid-ir/remove-dead-values/null-operand+conditional+effect-in-loop+empty-loop+loop
// wrong on: 22
// why: Values that count as dead, such as those of unreachable code or the bounds of a loop that only reads, lose their uses without a replacement, while the ops that used them remain.
// report: https://github.com/llvm/llvm-project/issues/206920 https://github.com/llvm/llvm-project/pull/181013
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
