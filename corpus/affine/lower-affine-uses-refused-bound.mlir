// corpus format: 1
// passes: builtin.module(lower-affine)
// status: known
// pass: lower-affine
// kind: compiler-crash
// signature: compiler-crash/lower-affine/AffineForLowering
// wrong on: 19 20 21 22
// why: Likely when a bound cannot be expanded, as with a divisor that is not positive, the null result is still used to build the scf.for.
// found by: fuzzing
#map = affine_map<() -> (0 mod -1)>
module {
  func.func private @f0() {
    affine.for %i = 0 to #map() {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
