// corpus format: 1
// passes: builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))
// status: known
// pass: affine-super-vectorize
// kind: invalid-ir
// signature: invalid-ir/affine-super-vectorize/wrong-type/affine.for
// variant of: vectorize-widens-scalar-only-op
// wrong on: 22
// found by: fuzzing
#map = affine_map<() -> (0)>
module {
  func.func @main() {
    affine.for %i = 0 to 1 {
      %min = affine.min #map()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=3}))",
      disable_threading: true,
      verify_each: true
    },
    mlir_assay: {
      format: "1"
    }
  }
#-}
