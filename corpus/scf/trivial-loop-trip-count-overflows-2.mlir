// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 0
// signature: miscompile/canonicalize/SimplifyTrivialLoops+loop-results
// variant of: trivial-loop-trip-count-overflows
// wrong on: 22
// found by: fuzzing
module {
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c1_i8 = arith.constant 1 : i8
    %c103_i8 = arith.constant 103 : i8
    %c-25_i8 = arith.constant -25 : i8
    %c0_i32 = arith.constant 0 : i32
    %result = scf.for %i = %c-25_i8 to %c103_i8 step %c1_i8 iter_args(%carried = %c0_i32) -> (i32)  : i8 {
      scf.yield %c1_i32 : i32
    }
    vector.print %result : i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1",
      oracles: "steps,emitc"
    }
  }
#-}
