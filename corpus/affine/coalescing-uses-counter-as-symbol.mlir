// corpus format: 1
// passes: builtin.module(func.func(affine-loop-coalescing))
// status: known
// pass: affine-loop-coalescing
// kind: invalid-ir
// signature: invalid-ir/affine-loop-coalescing/no-affine-dimension-or-symbol
// wrong on: 16 17 19 20 21 22
// why: The bounds of the coalesced loops become symbols, though one depends on the counter of a loop around them.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (d0)>
module {
  func.func private @f0() {
    affine.for %i = 0 to 0 {
      affine.for %j = 0 to #map(%i) {
        affine.for %k = 0 to 1 {
        }
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
