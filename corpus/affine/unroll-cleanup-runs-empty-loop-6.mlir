// corpus format: 1
// passes: builtin.module(func.func(affine-loop-unroll))
// expected: 0
// status: known
// pass: affine-loop-unroll
// kind: wrong-result
// actual: 1
// signature: miscompile/affine-loop-unroll/pass+affine.for+empty-loop+map-sum
// variant of: unroll-cleanup-runs-empty-loop
// wrong on: 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 - 1)>
module {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %buffer = memref.alloc() : memref<1x1xf32>
    memref.store %cst_0, %buffer[%c0, %c0] : memref<1x1xf32>
    affine.for %i = 0 to #map(%c0) {
      affine.store %cst, %buffer[0, 0] : memref<1x1xf32>
    }
    %element = memref.load %buffer[%c0, %c0] : memref<1x1xf32>
    vector.print %element : f32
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
