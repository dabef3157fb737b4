// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 0 0 1
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 1 1 1
// signature: miscompile/canonicalize/SimplifyAffineOp+map-division
// variant of: affine-fold-misjudges-remainder
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (((d0 * -2) mod 3) floordiv 2, 0)>
module {
  func.func @main() {
    affine.for %i = 0 to 3 {
      %max = affine.max #map(%i)
      vector.print %max : index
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
