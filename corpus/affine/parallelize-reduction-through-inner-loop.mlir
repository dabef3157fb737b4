// corpus format: 1
// passes: builtin.module(func.func(affine-parallelize{parallel-reductions=true}))
// status: known
// pass: affine-parallelize
// kind: compiler-crash
// signature: compiler-crash/affine-parallelize/pass+loop+loop-results+nest+parallel-reductions
// wrong on: 16 17 19 20 21 22
// why: matchReduction accepts any terminator as the end of a reduction, even the yield of an inner loop. affineParallelize then rewrites the wrong op, and the real one keeps an erased operand.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %n: index, %n_0: index) {
    %result = affine.for %i = 0 to %n iter_args(%carried = %x) -> (i32) {
      %product = arith.muli %carried, %x : i32
      %result_1 = affine.for %j = 0 to %n_0 iter_args(%carried_2 = %x) -> (i32) {
        affine.yield %product : i32
      }
      affine.yield %result_1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
