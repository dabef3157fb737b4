// corpus format: 1
// passes: builtin.module(arith-emulate-wide-int)
// status: known
// pass: arith-emulate-wide-int
// kind: invalid-ir
// signature: invalid-ir/arith-emulate-wide-int/wrong-type
// variant of: func-to-llvm-skips-unreachable-blocks
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
module {
  func.func @f3() -> i64 {
    %c0_i64 = arith.constant 0 : i64
    return %c0_i64 : i64
  }
  func.func private @f1() {
    return
  ^bb1:  // no predecessors
    %result = call @f3() : () -> i64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
