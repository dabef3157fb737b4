// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/vectorizeLoopNest
// wrong on: 22
// why: The counter of the vectorized loop has no vector form. When it is the initial value of an inner loop's iter_arg, the new inner loop is built from a null value.
// found by: fuzzing
module {
  func.func @f0() {
    affine.for %i = 0 to 0 {
      %result = affine.for %j = 0 to 1 iter_args(%carried = %i) -> (index) {
        affine.yield %carried : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
