// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/requires-a-permutation_map-with-result-dims-of-the-same-rank
// wrong on: 16 17 19 20 21 22
// why: An access that lies outside the inner of two vectorized loops gets a map of one dimension for a vector of two.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1xf32>
    affine.for %i = 0 to 0 {
      affine.store %cst, %buffer[%i] : memref<1xf32>
      affine.for %j = 0 to 1 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,2}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
