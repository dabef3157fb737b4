// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// status: known
// pass: affine-super-vectorize
// kind: data-race
// signature: data-race/affine-super-vectorize/pass+affine.for+map-sum+nest+parallel
// variant of: vectorize-writes-past-trip-count
// wrong on: 16 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func private @f0(%buffer: memref<2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    affine.parallel (%i) = (0) to (2) {
      affine.for %j = #map(%i) to #map1(%i) {
        affine.store %cst, %buffer[%j] : memref<2xf32>
      }
    }
    return
  }
  func.func @main() {
    %buffer = memref.alloc() : memref<2xf32>
    call @f0(%buffer) : (memref<2xf32>) -> ()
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
