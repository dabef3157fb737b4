// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))
// status: known
// pass: affine-super-vectorize
// kind: compiler-crash
// signature: compiler-crash/affine-super-vectorize/pass+loop+nest
// wrong on: 16 17 19 20 21 22
// why: The bound of an inner loop keeps using the induction variable of the scalar outer loop, which is erased.
// report: https://github.com/llvm/llvm-project/issues/121321
// on main: fixed https://github.com/llvm/llvm-project/pull/184770
// found by: fuzzing
#map = affine_map<(d0) -> (2)>
module {
  func.func private @f0(%x: i32, %buffer: memref<1xi32>) {
    affine.for %i = 0 to 1 {
      affine.for %j = 0 to #map(%i) {
        affine.store %x, %buffer[0] : memref<1xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
