// corpus format: 1
// passes: builtin.module(linalg-fuse-elementwise-ops)
// status: known
// pass: linalg-fuse-elementwise-ops
// kind: invalid-ir
// signature: invalid-ir/canonicalize/fold-of-affine.for
// variant of: affine-for-fold-empties-bound
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func private @f0(%n: index, %buffer: memref<1xindex>) {
    affine.for %i = 0 to min #map() {
      %result = affine.for %j = max #map1(%i) to 0 iter_args(%carried = %n) -> (index) {
        affine.yield %n : index
      }
      affine.store %result, %buffer[0] : memref<1xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
