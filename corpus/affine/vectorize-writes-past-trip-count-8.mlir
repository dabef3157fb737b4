// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))
// status: known
// pass: affine-super-vectorize
// kind: data-race
// signature: data-race/affine-super-vectorize/pass+affine.for+map-sum+nest+parallel
// variant of: vectorize-writes-past-trip-count
// wrong on: 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 * 3)>
#map1 = affine_map<(d0) -> (3, -d0 + 4)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  memref.global "private" @global0 : memref<4x4xi32> = dense<0>
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %buffer = memref.get_global @global0 : memref<4x4xi32>
    affine.parallel (%i) = (0) to (2) {
      %index = affine.apply #map(%i)
      affine.for %j = 0 to min #map1(%index) {
        %index_0 = affine.apply #map2(%index, %j)
        affine.for %k = 0 to 1 {
          affine.store %c0_i32, %buffer[%index_0, %k] : memref<4x4xi32>
        }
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
