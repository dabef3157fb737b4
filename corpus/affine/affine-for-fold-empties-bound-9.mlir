// corpus format: 1
// passes: builtin.module(canonicalize)
// status: known
// pass: canonicalize
// kind: invalid-ir
// signature: invalid-ir/canonicalize/fold-of-affine.for
// variant of: affine-for-fold-empties-bound
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0, 0)>
#map1 = affine_map<(d0) -> (0, d0)>
module {
  func.func @f1(%buffer: memref<1x1x1xi32>, %x: i32) {
    affine.for %i = 0 to min #map() {
      affine.for %j = max #map1(%i) to 0 {
        affine.store %x, %buffer[0, 0, 0] : memref<1x1x1xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
