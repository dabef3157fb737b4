// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: compiler-crash
// signature: compiler-crash/affine-loop-coalescing/mlir::coalesceLoops
// wrong on: 19 20 21 22
// why: The values that the inner loop yields are read before its body is moved, so its induction variable is used after it is erased.
// report: https://github.com/llvm/llvm-project/issues/216903
// on main: fixed https://github.com/llvm/llvm-project/pull/217510
// found by: fuzzing
module {
  func.func private @f1(%n: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %result:2 = scf.for %i = %c0 to %c1 step %n iter_args(%carried = %n, %carried_0 = %n) -> (index, index) {
      %result_1:2 = scf.for %j = %c0 to %c1 step %c1 iter_args(%carried_2 = %carried, %carried_3 = %carried_0) -> (index, index) {
        scf.yield %n, %j : index, index
      }
      scf.yield %result_1#0, %result_1#1 : index, index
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
