// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile))
// status: known
// pass: affine-loop-tile
// kind: invalid-ir
// signature: invalid-ir/affine-loop-tile/does-not-dominate+loop+nest
// wrong on: 16 17 19 20 21 22
// why: A bound that takes the counter of an outer loop of the band is copied to a tile loop, which lies outside that counter's loop.
// on main: open
// found by: fuzzing
#map = affine_map<(d0) -> (0)>
module {
  func.func @main() {
    affine.for %i = 0 to 1 {
      affine.for %j = #map(%i) to 1 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
