// corpus format: 1
// passes: builtin.module(expand-realloc)
// status: known
// pass: expand-realloc
// kind: invalid-ir
// signature: miscompile/canonicalize/fold-of-affine.for+nest
// variant of: affine-for-fold-empties-bound
// wrong on: 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func private @f0() {
    affine.for %i = 0 to 0 {
      affine.for %j = max #map(%i) to 0 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
