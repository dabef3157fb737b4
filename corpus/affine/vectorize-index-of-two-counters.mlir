// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/requires-a-permutation_map-that-is-a-permutation
// wrong on: 19 20 21 22
// why: A subscript that varies with both vectorized loops gives a permutation map that names one dimension twice.
// on main: open
// found by: fuzzing
#map = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f1(%buffer: memref<1x1x1xf32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    affine.for %i = 0 to 1 {
      affine.for %j = 0 to 1 {
        %index = affine.apply #map(%i, %j)
        %element = affine.load %buffer[%c0, %c0_0, %index] : memref<1x1x1xf32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
