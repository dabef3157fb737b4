// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))
// status: known
// pass: affine-loop-unroll
// kind: compiler-crash
// signature: compiler-crash/affine-loop-unroll/mlir::affine::loopUnrollByFactor
// wrong on: 16 17 19 20 21 22
// why: With unroll-up-to-factor, the trip count of an empty loop becomes the unroll factor, which is then divided by.
// report: https://github.com/llvm/llvm-project/issues/220458
// on main: open
// found by: fuzzing
module {
  func.func private @f1(%x: i32, %buffer: memref<1xi32>) {
    affine.for %i = 0 to 0 {
      affine.store %x, %buffer[0] : memref<1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
