// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: compiler-crash/affine-loop-coalescing/pass+loop+loop-results+nest
// wrong on: 19 20 21 22
// why: coalesceLoops for affine.for replaces the inner loop's iter_args by their initial values and erases the loop, though its results are still used.
// report: https://github.com/llvm/llvm-project/pull/216494
// on main: open
// found by: fuzzing
module {
  func.func private @f0() {
    %false = arith.constant false
    %result = affine.for %i = 0 to 1 iter_args(%carried = %false) -> (i1) {
      %result_0 = affine.for %j = 0 to 1 iter_args(%carried_1 = %false) -> (i1) {
        affine.yield %false : i1
      }
      affine.yield %result_0 : i1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
