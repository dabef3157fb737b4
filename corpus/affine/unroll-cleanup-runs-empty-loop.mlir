// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// status: known
// pass: affine-loop-unroll
// kind: out-of-bounds
// signature: miscompile/affine-loop-unroll/pass+affine.for+empty-loop+out-of-bounds
// wrong on: 16 17 19 20 21 22
// why: A negative trip count is rounded down to a multiple of the factor, so the cleanup loop of an empty loop starts below its upper bound.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloca() : memref<1x1xf32>
    affine.for %i = %c0 to -1 {
      %element = affine.load %buffer[0, %i] : memref<1x1xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
