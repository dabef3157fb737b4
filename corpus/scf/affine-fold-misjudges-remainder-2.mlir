// corpus format: 1
// passes: builtin.module(canonicalize)
// expected: 2 2 0
// status: known
// pass: canonicalize
// kind: wrong-result
// actual: 2 2 2
// signature: miscompile/canonicalize/SimplifyAffineOp+map-division+map-sum
// variant of: affine-fold-misjudges-remainder
// wrong on: 17 19 20 21 22
// found by: fuzzing
#map = affine_map<(d0) -> ((((d0 + 7) ceildiv 2) mod 5) floordiv 2)>
module {
  func.func @main() {
    affine.for %i = 0 to 3 {
      %index = affine.apply #map(%i)
      vector.print %index : index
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
