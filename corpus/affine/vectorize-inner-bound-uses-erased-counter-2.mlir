// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: compiler-crash/affine-super-vectorize/affine.for
// variant of: vectorize-inner-bound-uses-erased-counter
// wrong on: 16 17 19 20 21 22
// intermittent: yes
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%buffer: memref<1x1xi32>) {
    affine.for %i = 0 to 1 {
      affine.for %j = 0 to #map(%i) {
        %element = affine.load %buffer[%j, %j] : memref<1x1xi32>
      }
    }
    affine.for %i = 0 to 1 {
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
