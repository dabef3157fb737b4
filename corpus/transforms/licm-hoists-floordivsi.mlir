// corpus format: 1
// passes: builtin.module(loop-invariant-code-motion)
// status: known
// pass: loop-invariant-code-motion
// kind: undefined-behavior
// signature: miscompile/loop-invariant-code-motion/pass+division+empty-loop+loop
// wrong on: 19 20 21 22
// why: floordivsi, remsi and remui are declared pure though they may divide by zero, so they are hoisted out of a loop that never runs.
// report: https://github.com/llvm/llvm-project/pull/188263
// found by: fuzzing
module {
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %false = arith.constant false
    scf.while : () -> () {
      scf.condition(%false)
    } do {
      %floordivsi = arith.floordivsi %c0_i32, %c0_i32 : i32
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
