// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/isVectorizableLoopBodyWithOpCond
// wrong on: 16 17 19 20 21 22
// why: When an op in a reduction loop cannot be vectorized, vectorizeLoopNest erases the new vector loop but leaves the vector.reduction that uses its result.
// on main: open
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %x_0: i32, %n: index) {
    affine.for %i = 0 to 0 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %x_0) -> (i32) {
        %sum = arith.addi %n, %j : index
        %sum_1 = arith.addi %carried, %x : i32
        affine.yield %sum_1 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2 vectorize-reductions=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
