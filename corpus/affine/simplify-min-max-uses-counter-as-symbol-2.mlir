// corpus format: 1
// passes: builtin.module(func.func(affine-simplify-min-max))
// status: known
// pass: affine-simplify-min-max
// kind: invalid-ir
// signature: miscompile/canonicalize/CanonicalizeSingleResultAffineMinMaxOp
// variant of: simplify-min-max-uses-counter-as-symbol
// wrong on: 21 22
// found by: fuzzing
#map = affine_map<(d0) -> (d0 * 3, d0 * 3 + 1)>
module {
  func.func private @f1(%buffer: memref<1xindex>) {
    affine.for %i = 0 to 1 {
      %min = affine.min #map(%i)
      affine.store %min, %buffer[0] : memref<1xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
