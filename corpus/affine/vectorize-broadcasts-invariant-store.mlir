// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/should-not-have-broadcast-dimensions
// wrong on: 16 17 19 20 21 22
// why: A store whose address does not depend on the vectorized loop becomes a transfer_write with a broadcast dimension.
// report: https://github.com/llvm/llvm-project/pull/184618
// on main: fixed https://github.com/llvm/llvm-project/pull/184618
// found by: fuzzing
module {
  func.func private @f0(%x: i32, %buffer: memref<1xi32>) {
    affine.for %i = -1 to 0 {
      affine.store %x, %buffer[0] : memref<1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
