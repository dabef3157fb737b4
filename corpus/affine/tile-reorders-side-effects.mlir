// corpus format: 1
// passes: builtin.module(func.func(affine-loop-tile{tile-sizes=2,3}))
// expected: 0 0 0 0 1 1 1 1
// status: known
// pass: affine-loop-tile
// kind: wrong-result
// actual: 0 0 0 1 1 1 0 1
// signature: miscompile/affine-loop-tile/pass+affine.for+effect-in-loop+nest
// wrong on: 16 17 19 20 21 22
// why: isTilingValid looks only at affine loads and stores, so other effects in the nest change their order.
// on main: open
// found by: fuzzing
module {
  func.func @main() {
    affine.for %i = 0 to 2 {
      affine.for %j = 0 to 4 {
        vector.print %i : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-sizes=2,3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
